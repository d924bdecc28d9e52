#include "puzzle/slips.hpp"

#include "math/lists.hpp"
#include "pairs.hpp"
#include "puzzle/job.hpp"

namespace puzzlescope::y2024::day08 {

void findSlips(const Job& job, int part, Slips& slips) {
  const City city = parse(job.text);
  const std::vector<Pair> pairs = listPairs(city);
  if (length(pairs) < city.pairs) return;
  // A slip counts a cell when it passes a test, and unless `once` is off, only the first time.
  const auto add = [&](const char* description, bool once,
                       FunctionRef<bool(const Pair&, Point)> isCounted) {
    Grid<char> seen(city.map, 0);
    int total = 0;
    int firstWrong = -1;
    for (int row = 0; row < length(pairs); ++row) {
      forEachAntinode(city.map, pairs[row], part, [&](Point cell) {
        const bool isNew = seen[cell] == 0;
        const bool counted = (isNew || !once) && isCounted(pairs[row], cell);
        if (counted != isNew && firstWrong < 0) firstWrong = row;
        if (counted) seen[cell] = 1;
        total += counted ? 1 : 0;
      });
    }
    if (firstWrong >= 0) slips.add(description, total).atRow(kPairTable, firstWrong);
  };
  add("A cell is counted once for every pair that points at it. Count distinct cells.", false,
      [](const Pair& /*pair*/, Point /*cell*/) { return true; });
  add("Cells that hold an antenna are left out. An antinode may lie on one.", true,
      [&](const Pair& /*pair*/, Point cell) { return city.map[cell] <= '.'; });
  if (part == 1) return;
  add("A pair's own two cells are left out. They are in line with the pair too.", true,
      [](const Pair& pair, Point cell) { return cell != pair.first && cell != pair.second; });
  add("The line is walked in whole gaps. Divide the gap by its greatest common divisor first.",
      true, [](const Pair& pair, Point cell) {
        const Point gap = pair.second - pair.first;
        const Point along = cell - pair.first;
        return gap.x != 0 ? along.x % gap.x == 0 : along.y % gap.y == 0;
      });
}

}  // namespace puzzlescope::y2024::day08
