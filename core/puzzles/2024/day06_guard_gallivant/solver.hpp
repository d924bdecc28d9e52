#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "grid/text_grid.hpp"

namespace puzzlescope::y2024::day06 {

/// The story's chapters and tables, which slips point into.
enum { kWalkChapter, kTrapChapter };
enum { kLegTable, kTrialTable };

struct Pose {
  Point cell;
  int heading;

  bool operator==(const Pose&) const = default;
};

struct Lab {
  TextGrid map;
  Pose guard;
};

Lab parse(std::string_view text);

/// The map's text with a row of line ends before and after it.
std::vector<std::uint8_t> framed(const TextGrid& map);

/// The guard's own round, with no obstruction added.
struct Patrol {
  explicit Patrol(const Lab& lab);

  int size() const { return static_cast<int>(entries.size()); }
  /// How the guard first enters each cell but the start, in order.
  Pose entry(int index) const {
    const int packed = entries[index];
    return {map.pointOfOffset(packed / 4), packed % 4};
  }

  TextGrid map;
  /// An offset in the map × 4 + a heading.
  std::vector<int> entries;
  bool leaves = false;
};

/// The places for an obstruction that the guard never meets and that still leave a loop.
int idleTraps(const Patrol& patrol);

}  // namespace puzzlescope::y2024::day06
