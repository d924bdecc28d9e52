#pragma once

#include "math/lists.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day24 {

/// The five gates of a full adder. Bit 0 has only kSum and kCarry.
enum Role { kHalfSum, kHalfCarry, kSum, kPassedCarry, kCarry, kRoleCount };

/// A gate is known by the wire that the input says it drives.
struct Repair {
  /// Each bit's gates by Role, or -1. Empty when no repair was found.
  std::vector<std::array<int, kRoleCount>> bits;
  /// Pairs of wires, from the low bits up.
  std::vector<int> swapped;
  /// For each pair, the bit at which it shows.
  std::vector<int> swapBits;

  /// Where a wire is among the swapped ones, or -1.
  int indexOf(int wire) const {
    for (int index = 0; index < length(swapped); ++index) {
      if (swapped[index] == wire) return index;
    }
    return -1;
  }
  int rightOutputOf(int gate) const {
    const int index = indexOf(gate);
    return index < 0 ? gate : swapped[index ^ 1];
  }
};

/// Swaps after which the gates are exactly a ripple-carry adder, and so add any two numbers.
Repair findRepair(const Device& device, const Settings& settings);

}  // namespace puzzlescope::y2024::day24
