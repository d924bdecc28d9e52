#pragma once

#include <vector>

#include "grid/grid.hpp"
#include "math/function_ref.hpp"

namespace puzzlescope {

/// A plain breadth-first search, for stories, slips and samples.
struct Flood {
  /// Steps from the start, or -1.
  Grid<int> distance;
  /// The cells reached, nearest first.
  std::vector<Point> order;

  /// A shortest route from the start to `goal`, both included. Empty when there is none.
  /// It needs `canStep` to have depended on the cell entered alone.
  std::vector<Point> routeTo(Point goal) const;
};

/// Moves orthogonally. `canStep(from, to)` is asked only about cells within the extent.
Flood flood(Extent extent, Point start, FunctionRef<bool(Point, Point)> canStep);

}  // namespace puzzlescope
