#pragma once

#include "math/key_index.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day11 {

/// The row as a count for each distinct number, blink by blink. It follows the first stones only.
class Tally {
 public:
  static constexpr int kMostStones = 200;

  struct Kind {
    UInt128 number;
    UInt128 count = 0;
    int firstBlink = 0;
    /// The kinds it turns into: -1 for none, and until a blink has needed them.
    int left = -1;
    int right = -1;
  };

  explicit Tally(std::span<const std::uint64_t> stones);

  /// Sets every kind's count to what it is after that many blinks.
  void moveTo(int blinks);
  /// How many kinds have a stone now.
  int distinct() const;

  /// In order of first appearance.
  std::vector<Kind> kinds;
  std::vector<int> roots;

 private:
  int kindOf(UInt128 number);
  void advance();

  NumberIndex index_;
  int blinks_ = 0;
};

}  // namespace puzzlescope::y2024::day11
