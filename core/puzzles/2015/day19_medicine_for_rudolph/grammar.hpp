#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>

#include "solver.hpp"

namespace puzzlescope::y2015::day19 {

/// The machine in terms of atoms: a capital or digit, with at most one small letter after it.
class Grammar {
 public:
  using Atoms = std::span<const std::uint8_t>;

  /// Atoms are numbered from here.
  static constexpr int kElectron = 1;

  explicit Grammar(const Machine& machine);

  Atoms from(int rule) const { return word(2 * rule); }
  Atoms to(int rule) const { return word(2 * rule + 1); }
  Atoms molecule() const { return word(2 * rules); }
  int lettersIn(int atom) const { return names_[atom][1] == 0 ? 1 : 2; }
  /// 0 for Rn and Ar, -1 for Y and 1 for any other. The usual rules each add exactly 1.
  int weigh(Atoms atoms) const;

  int rules;
  /// One more than the last atom's number.
  int kinds = kElectron + 1;
  /// Whether every rule replaces one whole atom, and can match nothing else.
  bool isContextFree = true;

 private:
  Atoms word(int index) const { return {&atoms_[starts_[index]], &atoms_[starts_[index + 1]]}; }
  int read(std::string_view letters, int count);

  std::unique_ptr<std::uint8_t[]> atoms_;
  std::unique_ptr<int[]> starts_;
  std::array<std::array<char, 2>, 256> names_{};
  /// By first letter, then by the small letter's place in the alphabet, or 0.
  std::array<std::array<std::uint8_t, 32>, 64> numbers_{};
};

/// Any context-free rules: the fewest steps to each stretch of the molecule from each atom.
void deriveByChart(const Grammar& grammar, const Job* job, Derivation& derivation);

/// Any rules at all: a breadth-first search back from the molecule.
void deriveBySearch(const Machine& machine, Derivation& derivation);

}  // namespace puzzlescope::y2015::day19
