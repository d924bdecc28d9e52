#include "puzzle/slips.hpp"

#include "puzzle/job.hpp"
#include "search_tree.hpp"

namespace puzzlescope::y2024::day17 {
namespace {

enum class Flaw { kLiteralAsCombo, kNarrowXor, kNoModulo };

constexpr const char* kNarrowXorSlip =
    "XOR works on signed 32-bit numbers, as JavaScript's ^ does, so B can turn negative. The "
    "registers need at least 64 bits.";

/// One instruction with a flaw. Gives whether it prints, and what.
bool advanceFlawed(const Program& program, Flaw flaw, State& state, Int128& printed) {
  const int opcode = program[state.address];
  const int operand = program[state.address + 1];
  UInt128& b = state.registers[kB];
  if (flaw == Flaw::kLiteralAsCombo && opcode == kBxl && operand != kReservedCombo) {
    b ^= state.combo(operand) ^ operand;
  }
  const int digit = advance(program, state);
  if (flaw == Flaw::kNarrowXor && (opcode == kBxl || opcode == kBxc)) {
    b = static_cast<std::int32_t>(b);
  }
  if (digit == kSilent) return false;
  const auto whole = static_cast<Int128>(state.combo(operand));
  printed = flaw == Flaw::kNoModulo ? whole : digit;
  // A remainder takes the sign of a negative number.
  if (flaw == Flaw::kNarrowXor && whole < 0 && digit != 0) printed -= 8;
  return true;
}

void addFlawedRun(const Computer& computer, Flaw flaw, const char* description, Slips& slips) {
  const Program& program = computer.program;
  State right = computer.start;
  State wrong = right;
  Text output;
  int parting = -1;
  for (int step = 0; wrong.address < program.size(); ++step) {
    if (step == kMostStepsTold || !program.isDefined(wrong.address)) return;
    Int128 printed = kSilent;
    if (advanceFlawed(program, flaw, wrong, printed)) output(&",{}"[output.empty()], printed);
    if (parting < 0 && (advance(program, right) != printed || right != wrong)) parting = step;
  }
  if (parting >= 0) slips.add(description, output).atRow(kTraceTable, parting);
}

/// Points at the first digit of the lowest quine that `a` lacks.
void addQuine(const SearchTree& tree, UInt128 a, const char* description, Slips& slips) {
  int parting = length(tree.nodes) - 1;
  for (int node = parting; node >= 0; node = tree.nodes[node].parent) {
    const Candidate& candidate = tree.nodes[node].candidate;
    if (candidate.prefix() != a >> (3 * candidate.open)) parting = node;
  }
  slips.add(description, a).atStep(kSearchChapter, std::max(parting, 0));
}

void addQuineSlips(const Computer& computer, Slips& slips) {
  constexpr int kMostQuines = 2000;
  const SearchTree tree(computer);
  Budget budget(kStoryBudget);
  const QuineJudge judge(computer, budget);
  const auto survivesNarrowXor = [&](UInt128 a) {
    State state{{a, 0, 0}};
    while (state.address < computer.program.size()) {
      Int128 printed = 0;
      advanceFlawed(computer.program, Flaw::kNarrowXor, state, printed);
      if (printed < 0) return false;
    }
    return true;
  };
  bool wantsNarrow = judge.isUsual;
  walkDigits(tree.mostDigits, Direction::kFromTop, [&](const Candidate& candidate) {
    const Verdict verdict = judge(candidate);
    if (budget.isSpent() || length(slips.all()) > kMostQuines) return Next::kStop;
    if (verdict == Verdict::kQuine && candidate.open == 0) {
      addQuine(tree, candidate.a,
               "That A does make the program print itself, but a lower one does too. Try small "
               "digits first, from the top digit down.",
               slips);
      if (wantsNarrow && survivesNarrowXor(candidate.a)) {
        wantsNarrow = false;
        addQuine(tree, candidate.a, kNarrowXorSlip, slips);
      }
    }
    return verdict == Verdict::kWrong ? Next::kSkip : Next::kDescend;
  });
}

}  // namespace

void findSlips(const Job& job, int part, Slips& slips) {
  const Computer computer = parse(job.text);
  if (part == 2) {
    addQuineSlips(computer, slips);
    return;
  }
  addFlawedRun(computer, Flaw::kLiteralAsCombo,
               "The operand of bxl is read as a combo operand. It is a literal, so 4 to 6 are "
               "plain numbers there.",
               slips);
  addFlawedRun(computer, Flaw::kNarrowXor, kNarrowXorSlip, slips);
  addFlawedRun(computer, Flaw::kNoModulo, "out prints its whole operand. It prints it modulo 8.",
               slips);
}

}  // namespace puzzlescope::y2024::day17
