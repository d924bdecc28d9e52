#pragma once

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

  /// Calls `visit(cell, steps)` for `from` and each open cell joined to it, nearest first.
  template <class Visit>
  void spread(int from, Visit visit) {
    State* const states = states_.data();
    int* const queue = queue_.get();
    const int stride = stride_;
    states[from] = kTouched;
    queue[0] = from;
    for (int head = 0, tail = 1, levelEnd = 1, steps = 0; head < tail; ++head) {
      steps += head == levelEnd ? 1 : 0;
      levelEnd = head == levelEnd ? tail : levelEnd;
      const int cell = queue[head];
      visit(cell, steps);
      const auto touch = [&](int next) {
        queue[tail] = next;
        tail += states[next] & kOpen;
        states[next] = kTouched;
      };
      touch(cell + 1);
      touch(cell + stride);
      touch(cell - 1);
      touch(cell - stride);
    }
  }

 private:
  int stride_;
  std::vector<State> states_;
  std::unique_ptr<int[]> queue_;
};

}  // namespace puzzlescope
