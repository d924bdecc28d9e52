#pragma once

#include "math/key_index.hpp"
#include "math/lists.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day11 {

/// How much of a long row the story and the slips look at closely.
inline constexpr int kFollowedStones = 200;

/// The start of a row as a count for each distinct number, blink by blink.
class Tally {
 public:
  struct Kind {
    UInt128 number;
    UInt128 count = 0;
    int firstBlink = 0;
    /// The kinds it turns into: -1 for none, and until a blink has needed them.
    int left = -1;
    int right = -1;
  };

  Tally(std::span<const std::uint64_t> stones, int mostStones);

  /// Sets every kind's count to what it is after that many blinks.
  void moveTo(int blinks);
  /// How many kinds have a stone now.
  int distinct() const { return length(present_); }

  /// In order of first appearance.
  std::vector<Kind> kinds;
  std::vector<int> roots;
  /// How many stones there are now.
  UInt128 total = 0;

 private:
  int kindOf(UInt128 number);
  void add(int kind, UInt128 count);
  void advance();

  NumberIndex index_;
  /// The kinds that have a stone now.
  std::vector<int> present_;
  int blinks_ = 0;
};

}  // namespace puzzlescope::y2024::day11
