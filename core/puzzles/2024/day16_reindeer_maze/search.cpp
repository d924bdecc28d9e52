#include "search.hpp"

#include <algorithm>

#include "math/lists.hpp"
#include "math/min_queue.hpp"

namespace puzzlescope::y2024::day16 {

Search::Search(const Maze& maze, Costs costs, Flaw flaw)
    : cost(maze.tiles.area() * 4, -1), rank(cost.size(), -1), maze_(maze), costs_(costs) {
  MinQueue queue;
  const auto offer = [&](Point tile, int heading, std::int64_t price) {
    if (maze.tiles.at(tile, '#') == '#') return;
    const int state = stateOf(tile, heading);
    if (cost[state] >= 0 && cost[state] <= price) return;
    cost[state] = price;
    queue.push(price, state);
  };
  for (int heading = 0; heading < (flaw == Flaw::kFreeFirstHeading ? 4 : 1); ++heading) {
    offer(maze.start, heading, 0);
  }
  Grid<char> seen(maze.tiles, 0);
  while (!queue.empty()) {
    const auto [price, state] = queue.pop();
    const Point tile = tileOf(state);
    const int heading = state % 4;
    if (rank[state] >= 0 || (flaw == Flaw::kIgnoresHeading && seen[tile] != 0)) continue;
    seen[tile] = 1;
    rank[state] = length(settled);
    settled.push_back(state);
    if (tile == maze.end) {
      arrivals.push_back(state);
      if (price == cost[arrivals[0]]) bestArrivals.push_back(state);
      continue;
    }
    offer(tile + kSteps[heading], heading, price + costs.step);
    for (const int turned : {turnLeft(heading), turnRight(heading)}) {
      if (flaw == Flaw::kIgnoresHeading) {
        offer(tile + kSteps[turned], turned, price + costs.turn + costs.step);
      } else {
        offer(tile, turned, price + costs.turn);
      }
    }
    if (flaw == Flaw::kCheapUTurn) offer(tile, turnBack(heading), price + costs.turn);
  }
}

std::vector<int> Search::predecessors(int state) const {
  std::vector<int> found;
  const auto consider = [&](Point tile, int heading, std::int64_t price) {
    if (!maze_.tiles.contains(tile) || tile == maze_.end) return;
    const int before = stateOf(tile, heading);
    if (rank[before] >= 0 && cost[before] + price == cost[state]) found.push_back(before);
  };
  const Point tile = tileOf(state);
  consider(tile - kSteps[state % 4], state % 4, costs_.step);
  consider(tile, turnLeft(state), costs_.turn);
  consider(tile, turnRight(state), costs_.turn);
  return found;
}

std::vector<int> Search::bestRoute() const {
  if (arrivals.empty()) return {};
  std::vector<int> route{arrivals[0]};
  while (rank[route.back()] > 0) {
    // The earliest settled, since free turns could otherwise lead round in a circle.
    route.push_back(
        std::ranges::min(predecessors(route.back()), {}, [&](int s) { return rank[s]; }));
  }
  std::ranges::reverse(route);
  return route;
}

std::vector<int> Search::sweepBack(const std::vector<int>& from) const {
  std::vector<int> states;
  std::vector<int> tiles;
  std::vector<char> headingsSeen(maze_.tiles.area());
  const auto include = [&](int state) {
    char& seen = headingsSeen[state / 4];
    if ((seen >> state % 4 & 1) != 0) return;
    if (seen == 0) tiles.push_back(state / 4);
    seen = static_cast<char>(seen | 1 << state % 4);
    states.push_back(state);
  };
  for (const int state : from) include(state);
  for (int next = 0; next < length(states); ++next) {
    for (const int before : predecessors(states[next])) include(before);
  }
  return tiles;
}

}  // namespace puzzlescope::y2024::day16
