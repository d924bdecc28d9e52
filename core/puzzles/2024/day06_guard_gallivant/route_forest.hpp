#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "solver.hpp"

namespace puzzlescope::y2024::day06 {

/// Every route through a map, arranged to tell in constant time what one more obstacle does.
class RouteForest {
 public:
  RouteForest(const TextGrid& map, int obstacleCount);

  /// Whether the guard never leaves, once stopped from entering a cell by an obstruction there.
  bool traps(Pose entry) const;

 private:
  /// The map as seen with one heading: lanes end to end, each to the right of the last.
  struct View {
    int origin;
    Point stride;
    /// The length of a lane, with the exit at its end.
    int pitch;

    int spotOf(Point cell) const { return origin + cell.x * stride.x + cell.y * stride.y; }
  };

  void addNode(int spot) { isNode_[spot >> 6] |= std::uint64_t{1} << (spot & 63); }
  /// The first node at or after a spot.
  int nodeFrom(int spot) const;
  /// The node at which a guard goes on after turning before a cell.
  int nodeAfterTurn(Point cell, int heading) const;
  void number(std::vector<int>& next, const std::vector<std::uint8_t>& isStop);

  std::array<View, 4> views_{};
  /// A bit a spot, and the number of nodes before each word.
  std::vector<std::uint64_t> isNode_;
  std::vector<int> nodesBefore_;
  /// By node: its depth-first number, and how many numbers from there on walk straight past it.
  std::vector<int> number_;
  std::vector<int> span_;
  /// By node: 1 + the node at which its route goes on past its tree's root, or 0 when it leaves.
  std::vector<int> resume_;
};

}  // namespace puzzlescope::y2024::day06
