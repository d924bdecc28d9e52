#include "pairs.hpp"

#include <algorithm>

#include "math/lists.hpp"

namespace puzzlescope::y2024::day08 {

std::vector<Pair> listPairs(const City& city) {
  const int most = std::min(100'000'000 / std::max(city.map.width, city.map.height), 200'000);
  const std::vector<Antenna>& antennas = city.antennas;
  std::vector<Pair> pairs;
  for (const int later :
       orderBy(length(antennas), [&](int i) { return city.map[antennas[i].at]; })) {
    for (int earlier = antennas[later].previous; earlier >= 0 && length(pairs) < most;
         earlier = antennas[earlier].previous) {
      pairs.push_back({antennas[earlier].at, antennas[later].at});
    }
  }
  return pairs;
}

void forEachAntinode(Extent map, const Pair& pair, int part, FunctionRef<void(Point)> visit) {
  const Point gap = pair.second - pair.first;
  if (part == 1) {
    for (const Point cell : {pair.first - gap, pair.second + gap}) {
      if (map.contains(cell)) visit(cell);
    }
    return;
  }
  const Point step = latticeStep(gap);
  Point cell = pair.first;
  while (map.contains(cell - step)) cell = cell - step;
  for (; map.contains(cell); cell = cell + step) visit(cell);
}

}  // namespace puzzlescope::y2024::day08
