#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "grid/grid.hpp"
#include "math/lists.hpp"

namespace puzzlescope {

/// A breadth-first search for solvers: it never branches on what a cell holds.
/// Cells are known by number, and all start shut. So does a border around them.
class FastFlood {
 public:
  /// A touched cell has been reached, or is shut and lies next to one that has.
  enum State : std::uint8_t { kShut, kOpen, kTouched };

  explicit FastFlood(Extent extent)
      : stride_(extent.width + 1),
        states_(static_cast<std::size_t>(stride_) * (extent.height + 2)),
        queue_(scratch<int>(extent.area() + 1)) {}

  /// A TextGrid's offsets run alike, from cellAt({0, 0}).
  int cellAt(Point p) const { return (p.y + 1) * stride_ + p.x; }
  Point pointOf(int cell) const { return {cell % stride_, cell / stride_ - 1}; }
  State* states() { return states_.data(); }

  /// Calls `visit(cell, steps)` for `from` and each open cell joined to it, nearest first, until
  /// that gives true. Gives the steps to that cell, or -1.
  template <class Visit>
  int spread(int from, Visit visit) {
    State* const states = states_.data();
    int* const queue = queue_.get();
    const int stride = stride_;
    states[from] = kTouched;
    queue[0] = from;
    for (int head = 0, tail = 1, levelEnd = 1, steps = 0; head < tail; ++head) {
      steps += head == levelEnd ? 1 : 0;
      levelEnd = head == levelEnd ? tail : levelEnd;
      const int cell = queue[head];
      if (visit(cell, steps)) return steps;
      // All four are read first, so that no read waits on a write.
      const std::array next{cell + 1, cell + stride, cell - 1, cell - stride};
      std::array<int, 4> open{};
      for (int i = 0; i < 4; ++i) open[i] = states[next[i]] & kOpen;
      for (int i = 0; i < 4; ++i) {
        queue[tail] = next[i];
        tail += open[i];
      }
      for (const int touched : next) states[touched] = kTouched;
    }
    return -1;
  }

 private:
  int stride_;
  std::vector<State> states_;
  std::unique_ptr<int[]> queue_;
};

}  // namespace puzzlescope
