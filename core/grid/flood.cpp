#include "grid/flood.hpp"

#include "math/lists.hpp"

namespace puzzlescope {

std::vector<Point> Flood::routeTo(Point goal) const {
  std::vector<Point> route(distance[goal] + 1, goal);
  // Keeping the heading where it can gives routes with few bends.
  int heading = kWest;
  for (int steps = distance[goal] - 1; steps >= 0; --steps) {
    const auto isNearer = [&](Point p) { return distance.contains(p) && distance[p] == steps; };
    while (!isNearer(route[steps + 1] + kSteps[heading])) heading = turnRight(heading);
    route[steps] = route[steps + 1] + kSteps[heading];
  }
  return route;
}

Flood flood(Extent extent, Point start, FunctionRef<bool(Point, Point)> canStep) {
  Flood result{{extent, -1}, {start}};
  result.distance[start] = 0;
  for (int next = 0; next < length(result.order); ++next) {
    const Point from = result.order[next];
    for (const Point step : kSteps) {
      const Point to = from + step;
      if (!extent.contains(to) || result.distance[to] >= 0 || !canStep(from, to)) continue;
      result.distance[to] = result.distance[from] + 1;
      result.order.push_back(to);
    }
  }
  return result;
}

}  // namespace puzzlescope
