#pragma once

#include <cstdint>
#include <vector>

#include "solver.hpp"

namespace puzzlescope::y2024::day16 {

/// The story's chapters and tables, which slips point into.
enum { kSpreadChapter, kSweepChapter };
enum { kRouteTable, kCostTable };

/// Ways in which a search can stray from the rules.
enum class Flaw { kNone, kIgnoresHeading, kFreeFirstHeading, kCheapUTurn };

/// Plain Dijkstra over every tile and heading. The solver skips these very steps, so the story,
/// the slips and the tests' oracle share this one. A state is a tile's index × 4 + a heading.
class Search {
 public:
  Search(const Maze& maze, Costs costs, Flaw flaw = Flaw::kNone);

  int stateOf(Point tile, int heading) const { return maze_.tiles.indexOf(tile) * 4 + heading; }
  Point tileOf(int state) const { return maze_.tiles.pointAt(state / 4); }
  /// The settled states one move before this one on a cheapest way to it.
  std::vector<int> predecessors(int state) const;
  /// One best route's states from the start, or none.
  std::vector<int> bestRoute() const;
  /// Tiles on the cheapest ways to some states, from the end backwards.
  std::vector<int> sweepBack(const std::vector<int>& from) const;

  /// By state: the least cost, and its place in `settled`. Both are -1 where never reached.
  std::vector<std::int64_t> cost;
  std::vector<int> rank;
  /// States, cheapest first.
  std::vector<int> settled;
  /// The end's states, cheapest first: all of them, and those at the lowest score.
  std::vector<int> arrivals;
  std::vector<int> bestArrivals;

 private:
  Maze maze_;
  Costs costs_;
};

}  // namespace puzzlescope::y2024::day16
