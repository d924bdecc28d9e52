// A plain interpreter. Real programs build a number and count its Collatz steps, but nothing here
// relies on that. It runs on 64 bits, and goes on with 128 if a register outgrows them. A program
// is endless when it comes back to a line with the same values in the registers that jumps test.

#include "solver.hpp"

#include <algorithm>

#include "puzzle/job.hpp"
#include "text/scanner.hpp"

namespace puzzlescope::y2015::day23 {
namespace {

constexpr int kMostSteps = 150'000'000;
constexpr int kLongestJump = 1'000'000'000;

Operation readOperation(Scanner& scanner) {
  constexpr std::string_view kNames = "hlftplincjmpjiejio";
  for (int operation = kHalve; operation <= kJumpIfOne; ++operation) {
    if (std::memcmp(scanner.position(), &kNames[static_cast<std::size_t>(operation) * 3], 3) == 0) {
      scanner.moveTo(scanner.position() + 3);
      return static_cast<Operation>(operation);
    }
  }
  failExpecting(scanner.position(), "hlf, tpl, inc, jmp, jie or jio");
}

/// A bit for each register.
template <class Word>
unsigned differences(const Machine<Word>& one, const Machine<Word>& other) {
  return (one.a != other.a ? 1 : 0) | (one.b != other.b ? 2 : 0);
}

/// Runs on from where `result` stands, which must fit a Word.
template <class Word>
[[gnu::noinline]] void resume(const Program& program, unsigned tested, int mostSteps, Run& result) {
  Machine<Word> machine{static_cast<Word>(result.last.a), static_cast<Word>(result.last.b),
                        result.last.line};
  // Brent's cycle finder: the state to watch for is renewed at doubling intervals.
  Machine<Word> kept{0, 0, -1};
  int steps = result.steps;
  int renewAt = steps;
  const Instruction* const lines = program.data();
  const std::size_t size = program.size();
  Run::End end = Run::kExits;
  for (; static_cast<std::size_t>(machine.line) < size; ++steps) {
    if (machine.line == kept.line && (differences(machine, kept) & tested) == 0) {
      end = Run::kRepeats;
      break;
    }
    if (steps == renewAt) {
      if (steps == mostSteps) {
        end = Run::kTooLong;
        break;
      }
      kept = machine;
      renewAt = std::min(steps * 2 + 8, mostSteps);
    }
    if (!machine.execute(lines[machine.line])) {
      end = Run::kOverflows;
      break;
    }
  }
  result = {end, steps, {machine.a, machine.b, machine.line}};
}

}  // namespace

Program parse(std::string_view text) {
  Scanner scanner(text);
  Program program;
  program.reserve(64);
  while (!scanner.atEnd()) {
    const auto start = static_cast<int>(scanner.position() - text.data());
    Instruction instruction{readOperation(scanner), 0, 0, start};
    scanner.expect(' ');
    if (instruction.operation != kJump) {
      instruction.target = scanner.peek() == 'b' ? 1 : 0;
      if (!scanner.accept("ab"[instruction.target])) failExpecting(scanner.position(), "a or b");
    }
    if (instruction.operation > kJump) scanner.expect(", ");
    if (instruction.operation >= kJump) {
      instruction.offset = scanner.accept('+') ? scanner.smallNatural(kLongestJump)
                                               : scanner.smallInteger(kLongestJump);
    }
    scanner.expect('\n');
    program.push_back(instruction);
  }
  return program;
}

[[gnu::noinline]] Run run(const Program& program, State start, int mostSteps) {
  unsigned tested = 0;
#pragma GCC unroll 1
  for (const Instruction& instruction : program) {
    if (instruction.operation > kJump) tested |= 1U << instruction.target;
  }
  Run result{Run::kExits, 0, start};
  resume<std::uint64_t>(program, tested, mostSteps, result);
  if (result.end == Run::kOverflows) resume<UInt128>(program, tested, mostSteps, result);
  return result;
}

void solve(Job& job) {
  const Program program = parse(job.text);
  const std::string_view name = job.settings.text(kReadRegister);
  if (name != "a" && name != "b") fail(nullptr, "the register to read is a or b");
#pragma GCC unroll 1
  for (int part = 1; part <= 2; ++part) {
    if (!job.wants(part)) continue;
    const Run result = run(program, startOf(job.settings, part), kMostSteps);
    if (result.end == Run::kExits) {
      job.answer(part, result.last.read(registerToRead(job.settings)));
    } else if (result.end == Run::kRepeats) {
      job.none(part, "The program never ends: it keeps coming back to line {}.",
               result.last.line + 1);
    } else if (result.end == Run::kOverflows) {
      job.undecided(part, "A register outgrows 128 bits at line {}.", result.last.line + 1);
    } else {
      job.overBudget(part);
    }
  }
}

}  // namespace puzzlescope::y2015::day23
