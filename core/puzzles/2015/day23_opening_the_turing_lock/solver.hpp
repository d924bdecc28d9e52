#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "math/integers.hpp"
#include "puzzle/settings.hpp"

namespace puzzlescope::y2015::day23 {

inline constexpr Setting kReadRegister{
    .key = "register", .label = "Register to read (a or b)", .fallbackText = "b"};
inline constexpr Setting kFirstA{
    .key = "a1", .label = "a at the start of part 1", .max = 1'000'000'000'000};
inline constexpr Setting kSecondA{
    .key = "a2", .label = "a at the start of part 2", .fallback = 1, .max = 1'000'000'000'000};

enum Operation : std::uint8_t { kHalve, kTriple, kIncrement, kJump, kJumpIfEven, kJumpIfOne };

struct Instruction {
  Operation operation;
  /// 0 for a, 1 for b.
  std::uint8_t target;
  int offset;
  /// Where its line starts in the text.
  int start;
};

using Program = std::vector<Instruction>;

Program parse(std::string_view text);

template <class Word>
struct Machine {
  Word a;
  Word b = 0;
  int line = 0;

  bool operator==(const Machine&) const = default;
  Word read(int target) const { return target == 0 ? a : b; }

  /// False, with nothing changed, when the register could overflow.
  bool execute(const Instruction& instruction) {
    const Word value = read(instruction.target);
    Word result = value;
    int offset = 1;
    switch (instruction.operation) {
      case kHalve:
        result = value / 2;
        break;
      case kTriple:
        if (value > ~Word{0} / 3) return false;
        result = value * 3;
        break;
      case kIncrement:
        if (++result == 0) return false;
        break;
      case kJump:
        offset = instruction.offset;
        break;
      case kJumpIfEven:
        if (value % 2 == 0) offset = instruction.offset;
        break;
      case kJumpIfOne:
        if (value == 1) offset = instruction.offset;
        break;
    }
    a = instruction.target == 0 ? result : a;
    b = instruction.target == 0 ? b : result;
    line += offset;
    return true;
  }
};

using State = Machine<UInt128>;

struct Run {
  enum End { kExits, kRepeats, kOverflows, kTooLong };

  End end;
  int steps;
  State last;
};

Run run(const Program& program, State start, int mostSteps);

inline State startOf(const Settings& settings, int part) {
  return {static_cast<UInt128>(settings[part == 1 ? kFirstA : kSecondA])};
}

inline int registerToRead(const Settings& settings) {
  return settings.text(kReadRegister)[0] - 'a';
}

/// A story and its slips follow a run this far.
inline constexpr int kMostStepsTold = 200'000;

}  // namespace puzzlescope::y2015::day23
