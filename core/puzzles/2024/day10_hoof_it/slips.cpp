#include "puzzle/slips.hpp"

#include "climb.hpp"
#include "math/lists.hpp"
#include "puzzle/job.hpp"

namespace puzzlescope::y2024::day10 {

void findSlips(const Job& job, int part, Slips& slips) {
  const TextGrid map = parse(job.text);
  const Survey survey(map);
  const std::vector<int> heads = listTrailheads(map);
  const auto valueOf = [&](int row, int inPart) {
    return inPart == 1 ? survey[heads[row]].score() : survey[heads[row]].rating();
  };
  const auto add = [&](const char* description, Slips::RowValue wrong) {
    slips.addSum(
        description, kTrailheadTable, length(heads), [&](int row) { return valueOf(row, part); },
        wrong);
  };
  const auto addClimb = [&](const char* description, Moves moves, bool sharesVisits) {
    Grid<char> visited(map, 0);
    add(description, [&](int row) {
      std::int64_t total = 0;
      for (const Stop& stop : climbFrom(map, map.pointOfOffset(heads[row]), moves)) {
        if (map[stop.cell] != '9' || visited[stop.cell] != 0) continue;
        total += part == 1 ? 1 : stop.ways;
        visited[stop.cell] = sharesVisits ? 1 : 0;
      }
      return total;
    });
  };
  add(part == 1 ? "Every trail is counted. A score counts each summit once."
                : "Cells are still marked visited. A rating counts every way to a summit.",
      [&](int row) { return valueOf(row, 3 - part); });
  constexpr int kMostClimbs = 200'000;
  if (length(heads) > kMostClimbs) return;
  if (part == 1) {
    addClimb("One visited set serves all trailheads. Start afresh for each.", Moves::kOrthogonal,
             true);
  }
  addClimb("Negative indices wrap round, as in Python, so trails cross the top and left edges.",
           Moves::kWrappingBack, false);
  addClimb("Diagonal steps are allowed. A trail only moves along rows and columns.",
           Moves::kDiagonalToo, false);
}

}  // namespace puzzlescope::y2024::day10
