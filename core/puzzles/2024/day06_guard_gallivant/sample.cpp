#include "puzzle/sample.hpp"

#include <algorithm>

#include "solver.hpp"

namespace puzzlescope::y2024::day06 {
namespace {

/// Lays out a long patrol, since one among random obstacles leaves within a few turns. Walked
/// cells hold '0' + a bit for each heading, so that the route never joins itself.
class PatrolBuilder {
 public:
  PatrolBuilder(Grid<char>& map, Random& random) : map_(map), random_(random) {}

  /// The number of cells walked.
  int build(Point at, int goal) {
    int walked = 0;
    for (int heading = kNorth;; heading = turnRight(heading)) {
      const int steps = chooseSteps(at, heading, walked < goal);
      for (int step = 0; step <= steps; ++step) {
        char& cell = map_[at + kSteps[heading] * step];
        if (hasWalked(cell, heading)) return 0;
        walked += cell == '.' ? 1 : 0;
        cell = static_cast<char>((cell == '.' ? '0' : cell) | 1 << heading);
      }
      at = at + kSteps[heading] * steps;
      if (!map_.contains(at + kSteps[heading])) return walked;
      map_[at + kSteps[heading]] = '#';
    }
  }

 private:
  static bool hasWalked(char cell, int heading) {
    return cell >= '0' && (cell >> heading & 1) != 0;
  }

  /// The steps up to an obstacle or the edge.
  int reach(Point from, int heading) const {
    for (int steps = 0;; ++steps) {
      from = from + kSteps[heading];
      if (!map_.contains(from) || map_[from] == '#') return steps;
    }
  }

  /// Stops where an obstacle can go, and where the lane after the turn is long and unused.
  int chooseSteps(Point from, int heading, bool mayStop) {
    const int most = reach(from, heading);
    const int turned = turnRight(heading);
    for (int attempt = 0; mayStop && most > 2 && attempt < 30; ++attempt) {
      const int steps = random_.between(attempt < 15 ? most / 5 + 1 : 1, most - 1);
      const Point stop = from + kSteps[heading] * steps;
      const int onward = reach(stop, turned);
      if (map_[stop + kSteps[heading]] == '.' && onward > 8 &&
          !hasWalked(map_[stop + kSteps[turned] * onward], turned)) {
        return steps;
      }
    }
    return most;
  }

  Grid<char>& map_;
  Random& random_;
};

}  // namespace

void writeSample(Sample& sample) {
  const int side = sample.scaledSide(130);
  const int goal = side * side * 3 / 10;
  const Point start{side / 2, side / 2 + sample.random.below(side / 4)};
  Grid<char> map;
  // Each failure lowers the bar, so this ends.
  for (int bar = goal;; bar -= bar / 20 + 1) {
    map = Grid<char>({side, side}, '.');
    if (PatrolBuilder(map, sample.random).build(start, goal) > std::max(bar, 0)) break;
  }
  for (char& cell : map.cells) {
    if (cell != '#') cell = cell == '.' && sample.random.percent(6) ? '#' : '.';
  }
  map[start] = '^';
  sample.writeGrid(map);
}

}  // namespace puzzlescope::y2024::day06
