// Part 1 runs the program, watching for a state that comes back. Part 2 is in quine.cpp.

#include "solver.hpp"

#include "puzzle/job.hpp"
#include "quine.hpp"
#include "text/scanner.hpp"

namespace puzzlescope::y2024::day17 {
namespace {

constexpr int kMostSteps = 20'000'000;

[[gnu::noinline]] UInt128 readRegister(Scanner& scanner) {
  constexpr UInt128 kMost = ~UInt128{0};
  const char* const start = scanner.position();
  UInt128 value = 0;
  for (const char symbol : scanner.word(kDigits, "a number")) {
    const unsigned digit = symbol - '0';
    if (value > kMost / 10 || value * 10 > kMost - digit) {
      fail(start, "a register holds at most 128 bits");
    }
    value = value * 10 + digit;
  }
  scanner.expect('\n');
  return value;
}

void reportRun(const Run& result, Job& job) {
  if (result.end == Run::kRepeats) {
    job.none(1, "The program never halts: it comes back to a state that it was in before.");
  } else if (result.end == Run::kUndefined) {
    job.undecided(1, "The instruction at address {} has no operand or the reserved operand 7.",
                  result.address);
  } else if (result.end == Run::kTooLong) {
    job.overBudget(1);
  } else if (result.output.empty()) {
    job.none(1, "The program halts without printing anything.");
  } else {
    job.answer(1, result.output);
  }
}

void reportQuine(const Quine& quine, Job& job) {
  if (quine.verdict == Verdict::kQuine) {
    job.answer(2, quine.a);
  } else if (quine.verdict == Verdict::kWrong) {
    job.none(2, "No value of A below 2^128 makes the program print itself and halt.");
  } else if (quine.verdict == Verdict::kUndefined) {
    job.undecided(2, "With A = {}, an instruction has no operand or the reserved operand 7.",
                  quine.a);
  } else {
    job.overBudget(2);
  }
}

}  // namespace

Computer parse(std::string_view text) {
  Scanner scanner(text);
  Computer computer{};
  scanner.expect("Register A: ");
  computer.start.registers[kA] = readRegister(scanner);
  scanner.expect("Register B: ");
  computer.start.registers[kB] = readRegister(scanner);
  scanner.expect("Register C: ");
  computer.start.registers[kC] = readRegister(scanner);
  scanner.accept('\n');
  scanner.expect("Program: ");
  const char* const first = scanner.position();
  do {
    if (scanner.peek() < '0' || scanner.peek() > '7') {
      failExpecting(scanner.position(), "a digit from 0 to 7");
    }
    scanner.moveTo(scanner.position() + 1);
  } while (scanner.accept(','));
  computer.program.text = {first, scanner.position()};
  if (!scanner.accept('\n')) failExpecting(scanner.position(), "a comma");
  scanner.expectEnd();
  return computer;
}

[[gnu::noinline]] int advance(const Program& program, State& state) {
  const int opcode = program[state.address];
  const int operand = program[state.address + 1];
  state.compute(opcode, operand);
  state.address = opcode == kJnz && state.registers[kA] != 0 ? operand : state.address + 2;
  return opcode == kOut ? static_cast<int>(state.combo(operand) & 7) : kSilent;
}

[[gnu::noinline]] int printedByRound(const Program& program, UInt128 a) {
  if (a >> 64 != 0) [[unlikely]] {
    State state{{a, 0, 0}};
    int digit = kSilent;
    while (digit == kSilent) digit = advance(program, state);
    return digit;
  }
  // No register outgrows A, and 128-bit shifts are slow.
  Machine<std::uint64_t> machine{{static_cast<std::uint64_t>(a), 0, 0}};
  int address = 0;
  for (; program[address] != kOut; address += 2)
    machine.compute(program[address], program[address + 1]);
  return static_cast<int>(machine.combo(program[address + 1]) & 7);
}

[[gnu::noinline]] Run run(const Computer& computer, int mostSteps) {
  const Program& program = computer.program;
  State state = computer.start;
  RepeatWatch<UInt128> watch;
  Run result;
  while (state.address < program.size() && result.end == Run::kHalts) {
    if (!program.isDefined(state.address)) {
      result.end = Run::kUndefined;
    } else if (program[state.address] == kJnz && watch.repeats(state)) {
      result.end = Run::kRepeats;
    } else if (result.steps == mostSteps) {
      result.end = Run::kTooLong;
    } else {
      ++result.steps;
      const int digit = advance(program, state);
      if (digit == kSilent) continue;
      if (!result.output.empty()) result.output += ',';
      result.output += static_cast<char>('0' + digit);
    }
  }
  result.address = state.address;
  return result;
}

void solve(Job& job) {
  const Computer computer = parse(job.text);
  reportRun(run(computer, kMostSteps), job);
  if (job.wants(2)) reportQuine(findQuine(computer, job), job);
}

}  // namespace puzzlescope::y2024::day17
