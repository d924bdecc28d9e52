#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "math/integers.hpp"
#include "math/lists.hpp"

namespace puzzlescope::y2024::day17 {

enum Opcode { kAdv, kBxl, kBst, kJnz, kBxc, kOut, kBdv, kCdv };
enum Register { kA, kB, kC };

inline constexpr int kRegisterBits = 128;
/// The combo operand that names register A. B and C follow it.
inline constexpr int kFirstRegister = 4;
inline constexpr int kReservedCombo = 7;

constexpr bool takesCombo(int opcode) { return opcode != kBxl && opcode != kJnz && opcode != kBxc; }

/// The register that an instruction changes, or -1.
constexpr int targetOf(int opcode) {
  if (opcode == kJnz || opcode == kOut) return -1;
  if (opcode == kAdv) return kA;
  return opcode == kCdv ? kC : kB;
}

/// A bit for each register that an instruction reads.
constexpr unsigned sourcesOf(int opcode, int operand) {
  constexpr std::array<std::uint8_t, 8> kImplied{1, 2, 0, 1, 6, 0, 1, 1};
  const bool named = takesCombo(opcode) && operand >= kFirstRegister;
  return kImplied[opcode] | (named ? 1U << (operand - kFirstRegister) : 0);
}

/// The program, read in place from its comma-separated digits.
struct Program {
  std::string_view text;

  int size() const { return (length(text) + 1) / 2; }
  int operator[](int address) const { return text.data()[address * 2] - '0'; }
  /// Whether the rules say what the instruction at this address does.
  bool isDefined(int address) const {
    return address + 1 < size() &&
           ((*this)[address + 1] != kReservedCombo || !takesCombo((*this)[address]));
  }
};

template <class Word>
constexpr Word shiftRight(Word value, Word amount) {
  return amount < 8 * sizeof(Word) ? value >> static_cast<int>(amount) : 0;
}

/// The machine's state, on plain numbers or on partly known ones.
template <class Word>
struct Machine {
  std::array<Word, 3> registers;
  int address = 0;

  bool operator==(const Machine&) const = default;

  Word combo(int operand) const {
    return operand < kFirstRegister ? Word(operand) : registers[operand - kFirstRegister];
  }

  /// What an instruction does to the registers. Jumping and printing are left to the caller.
  void compute(int opcode, int operand) {
    Word& b = registers[kB];
    if (opcode == kBxl || opcode == kBxc) {
      b = b ^ (opcode == kBxl ? Word(operand) : registers[kC]);
    } else if (opcode == kBst) {
      b = combo(operand) & 7U;
    } else if (targetOf(opcode) >= 0) {
      registers[targetOf(opcode)] = shiftRight(registers[kA], combo(operand));
    }
  }
};

using State = Machine<UInt128>;

/// Brent's cycle finder: it compares each state with one kept at doubling intervals.
template <class Word>
class RepeatWatch {
 public:
  bool repeats(const Machine<Word>& state) {
    if (state == kept_) return true;
    ++seen_;
    if ((seen_ & (seen_ - 1)) == 0) kept_ = state;
    return false;
  }

 private:
  Machine<Word> kept_{{Word(0), Word(0), Word(0)}, -1};
  int seen_ = 0;
};

}  // namespace puzzlescope::y2024::day17
