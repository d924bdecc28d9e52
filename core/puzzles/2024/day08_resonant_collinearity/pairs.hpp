#pragma once

#include <vector>

#include "math/function_ref.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day08 {

enum { kPairTable };

/// Two antennas of one frequency, in reading order.
struct Pair {
  Point first;
  Point second;
};

/// By frequency. Of a crowded city it lists only as many as can be worked through at once.
std::vector<Pair> listPairs(const City& city);

/// Visits a pair's antinodes on the map.
void forEachAntinode(Extent map, const Pair& pair, int part, FunctionRef<void(Point)> visit);

}  // namespace puzzlescope::y2024::day08
