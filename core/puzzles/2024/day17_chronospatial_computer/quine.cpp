// The usual program prints one digit and drops A's lowest octal digit each round, so its last
// output depends on A's top digit alone, the one before on the top two, and so on:
//
//   A = 5 6 0 ? ? ?        choose digits from the top, smallest first,
//       | | '- prints 5    and back up when none of the eight fits
//       | '--- prints 3
//       '----- prints 0
//
// Any other program is run whole on a partly known A, and a candidate is dropped at the first
// output bit that is sure to be wrong. Where rounds depend on earlier ones, nothing is sure until
// the low digits are, so the search takes turns at starting from either end.

#include "quine.hpp"

namespace puzzlescope::y2024::day17 {
namespace {

constexpr std::int64_t kSearchBudget = 60'000'000;

/// A number of which only some bits are known.
struct Partial {
  explicit Partial(UInt128 knownOnes, UInt128 open = 0) : ones(knownOnes), unknown(open) {}

  bool operator==(const Partial&) const = default;
  Partial operator&(unsigned mask) const { return Partial(ones & mask, unknown & mask); }
  Partial operator^(const Partial& other) const {
    const UInt128 open = unknown | other.unknown;
    return Partial((ones ^ other.ones) & ~open, open);
  }
  bool canBe(unsigned value) const { return (value & ~unknown) == ones; }

  UInt128 ones;
  UInt128 unknown;
};

/// Keeps the bits on which all possible amounts agree. Past a few, only the leading zeros are kept.
Partial shiftRight(const Partial& value, const Partial& amount) {
  constexpr unsigned kMostSpread = 15;
  const UInt128 ones = day17::shiftRight(value.ones, amount.ones);
  UInt128 possible = day17::shiftRight(value.ones | value.unknown, amount.ones);
  if (amount.unknown > kMostSpread) {
    for (int by = 1; by < kRegisterBits; by *= 2) possible |= possible >> by;
    return Partial(0, possible);
  }
  UInt128 sure = ones;
  const UInt128 widest = possible;
  const auto spread = static_cast<unsigned>(amount.unknown);
  for (unsigned extra = spread; extra != 0; extra = (extra - 1) & spread) {
    sure &= ones >> extra;
    possible |= widest >> extra;
  }
  return Partial(sure, possible & ~sure);
}

bool hasUsualShape(const Program& program) {
  const int last = program.size() - 2;
  if (last < 0 || last % 2 != 0 || program[last] != kJnz || program[last + 1] != 0) return false;
  int dropped = 0;
  int prints = 0;
  unsigned fresh = 1U << kA;
  for (int address = 0; address < last; address += 2) {
    const int opcode = program[address];
    const int operand = program[address + 1];
    if (opcode == kJnz || (sourcesOf(opcode, operand) & ~fresh) != 0) return false;
    if (opcode == kAdv) dropped += operand;
    if (opcode == kOut) ++prints;
    if (targetOf(opcode) >= 0) fresh |= 1U << targetOf(opcode);
  }
  return dropped == 3 && prints == 1;
}

/// Tries each digit at one place. It recurses at most kMostDigits deep.
bool walkPlace(Candidate candidate, int place, int firstDigit, Direction direction,
               FunctionRef<Next(const Candidate&)> visit) {
  const UInt128 unit = UInt128{1} << (3 * place);
  const int digits = place == kMostDigits - 1 ? 4 : 8;
  if (firstDigit == 1) candidate.a += unit;
  for (int digit = firstDigit; digit < digits; ++digit, candidate.a += unit) {
    const Next next = visit(candidate);
    if (next == Next::kStop) return false;
    if (next == Next::kSkip || candidate.open == 0) continue;
    const bool fromTop = direction == Direction::kFromTop;
    const Candidate child{candidate.a, candidate.open - 1, fromTop ? 0 : candidate.lowestOpen + 1};
    if (!walkPlace(child, fromTop ? child.open : candidate.lowestOpen, 0, direction, visit)) {
      return false;
    }
  }
  return true;
}

}  // namespace

QuineJudge::QuineJudge(const Computer& computer, Budget& budget)
    : isUsual(hasUsualShape(computer.program)), computer_(computer), budget_(budget) {}

Verdict QuineJudge::operator()(const Candidate& candidate) const {
  if (!isUsual || candidate.lowestOpen > 0) return runPartly(candidate);
  const Program& program = computer_.program;
  budget_.spend(program.size() / 2);
  if (printedByRound(program, candidate.prefix()) != program[candidate.open])
    return Verdict::kWrong;
  return candidate.open == 0 ? Verdict::kQuine : Verdict::kOpen;
}

Verdict QuineJudge::runPartly(const Candidate& candidate) const {
  const Program& program = computer_.program;
  const auto& given = computer_.start.registers;
  const UInt128 open = ((UInt128{1} << (3 * candidate.open)) - 1) << (3 * candidate.lowestOpen);
  Machine<Partial> machine{{Partial(candidate.a, open), Partial(given[kB]), Partial(given[kC])}};
  RepeatWatch<Partial> watch;
  int printed = 0;
  bool isSure = true;
  while (machine.address < program.size()) {
    if (!budget_.spend()) return Verdict::kOpen;
    if (!program.isDefined(machine.address)) return isSure ? Verdict::kUndefined : Verdict::kOpen;
    const int opcode = program[machine.address];
    const int operand = program[machine.address + 1];
    machine.address += 2;
    machine.compute(opcode, operand);
    if (opcode == kOut) {
      const Partial digit = machine.combo(operand) & 7U;
      if (printed == program.size() || !digit.canBe(program[printed])) return Verdict::kWrong;
      ++printed;
      isSure = isSure && digit.unknown == 0;
    } else if (opcode == kJnz && machine.registers[kA].ones != 0) {
      machine.address = operand;
      if (watch.repeats(machine)) return Verdict::kWrong;
    } else if (opcode == kJnz && machine.registers[kA].unknown != 0) {
      return Verdict::kOpen;
    }
  }
  if (printed < program.size()) return Verdict::kWrong;
  return isSure ? Verdict::kQuine : Verdict::kOpen;
}

bool walkDigits(int digits, Direction direction, FunctionRef<Next(const Candidate&)> visit) {
  return walkPlace({0, digits - 1, 0}, digits - 1, 1, direction, visit);
}

Quine findQuine(const Computer& computer, const Job& job) {
  Budget budget(kSearchBudget, &job);
  const QuineJudge judge(computer, budget);
  Quine best{Verdict::kWrong, 0};
  std::int64_t visitsLeft = 0;
  const auto visit = [&](const Candidate& candidate) {
    if (--visitsLeft < 0 || budget.isSpent()) return Next::kStop;
    if (best.a != 0 && candidate.a >= best.a) return Next::kSkip;
    const Verdict verdict = judge(candidate);
    if (verdict == Verdict::kOpen) return Next::kDescend;
    if (verdict != Verdict::kWrong) best = {verdict, candidate.a};
    return Next::kSkip;
  };
  for (int digits = judge.fewestDigits(); digits <= judge.mostDigits() && best.a == 0; ++digits) {
    for (int turn = 0;; ++turn) {
      const Direction direction = turn % 2 == 0 ? Direction::kFromTop : Direction::kFromBottom;
      visitsLeft = std::int64_t{4096} << turn;
      const bool finished = walkDigits(digits, direction, visit);
      if (budget.isSpent()) return {Verdict::kOpen, 0};
      if (finished) break;
    }
  }
  return best;
}

}  // namespace puzzlescope::y2024::day17
