#pragma once

#include <cstdint>
#include <vector>

#include "solver.hpp"

namespace puzzlescope::y2024::day06 {

/// A plain walk, cell by cell. The solver skips these very steps, so the story and slips use this.
struct Walk {
  /// The start, the pose after each turn, and the last pose of all.
  std::vector<Pose> corners;
  /// The corner that the last one repeats, or -1 when the guard leaves.
  int loopStart = -1;

  int legs() const { return static_cast<int>(corners.size()) - 1; }
  int lengthOf(int leg) const;
  /// Its steps, with a turn counting as several.
  std::int64_t work() const;
};

class Walker {
 public:
  static constexpr Point kNowhere{-1, -1};

  explicit Walker(const TextGrid& map);

  /// Lasts until the next call. A `hasty` guard steps on after a turn without looking again.
  const Walk& walk(Pose from, Point obstruction = kNowhere, bool hasty = false);
  /// The walk on from where an obstruction first stops the guard.
  const Walk& walkFrom(Pose entry, bool hasty = false);

 private:
  TextGrid map_;
  /// The map, with line ends above and below too.
  std::vector<std::uint8_t> cells_;
  /// By cell, a bit for each heading taken at a corner there. Clear between walks.
  std::vector<std::uint8_t> turned_;
  Walk walk_;
};

}  // namespace puzzlescope::y2024::day06
