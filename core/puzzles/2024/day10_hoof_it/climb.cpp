#include "climb.hpp"

#include "math/lists.hpp"

namespace puzzlescope::y2024::day10 {

std::vector<Stop> climbFrom(const TextGrid& map, Point head, Moves moves) {
  std::vector<Stop> stops{{head, 1}};
  for (int from = 0; from < length(stops); ++from) {
    for (int direction = 0; direction < 8; direction += moves == Moves::kDiagonalToo ? 1 : 2) {
      Point next = stops[from].cell + kAround[direction];
      if (moves == Moves::kWrappingBack) {
        next = next + Point{next.x < 0 ? map.width : 0, next.y < 0 ? map.height : 0};
      }
      if (map.at(next, '.') != map[stops[from].cell] + 1) continue;
      int to = from;
      while (to < length(stops) && stops[to].cell != next) ++to;
      if (to == length(stops)) stops.push_back({next, 0});
      stops[to].ways += stops[from].ways;
    }
  }
  return stops;
}

std::vector<int> listTrailheads(const TextGrid& map) {
  std::vector<int> heads;
  for (int offset = 0; offset < length(map.text()); ++offset) {
    if (map.data[offset] == '0') heads.push_back(offset);
  }
  return heads;
}

}  // namespace puzzlescope::y2024::day10
