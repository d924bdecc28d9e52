#pragma once

#include <vector>

#include "solver.hpp"

namespace puzzlescope::y2024::day10 {

enum { kTrailheadTable };

/// Which cells are neighbours. The rules say the first.
enum class Moves { kOrthogonal, kDiagonalToo, kWrappingBack };

/// A cell that can be climbed to, and in how many ways.
struct Stop {
  Point cell;
  int ways;
};

/// The plain search from one trailhead, which the solver's sweep skips. Lowest first.
std::vector<Stop> climbFrom(const TextGrid& map, Point head, Moves moves = Moves::kOrthogonal);

/// Their offsets in the text.
std::vector<int> listTrailheads(const TextGrid& map);

}  // namespace puzzlescope::y2024::day10
