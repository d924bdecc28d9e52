#include "puzzle/slips.hpp"

#include <utility>

#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "search.hpp"

namespace puzzlescope::y2024::day16 {
namespace {

/// Each slip takes a whole search, so in a larger maze they would take too long.
constexpr std::size_t kLargestText = 2'000'000;

void addFlawedSearch(const Job& job, const Search& right, Flaw flaw, const char* description,
                     Slips& slips) {
  const Search wrong(parseMaze(job.text), Costs(job.settings), flaw);
  if (wrong.arrivals.empty()) return;
  // The first step of the best route that it prices wrongly or never takes, else the start.
  int row = 0;
  int tile = right.settled[0] / 4;
  for (const int state : right.bestRoute()) {
    if (std::exchange(tile, state / 4) == state / 4 || wrong.cost[state] == right.cost[state])
      continue;
    row = right.rank[state];
    break;
  }
  slips.add(description, wrong.cost[wrong.arrivals[0]]).atRow(kCostTable, row);
}

/// Points at the first tile of the sweep that one route alone misses.
void addOneRoute(const Search& right, Slips& slips) {
  std::vector<char> onRoute(right.cost.size() / 4);
  int tiles = 0;
  for (const int state : right.bestRoute()) {
    tiles += onRoute[state / 4] == 0 ? 1 : 0;
    onRoute[state / 4] = 1;
  }
  const std::vector<int> swept = right.sweepBack(right.bestArrivals);
  int step = 0;
  while (step + 1 < length(swept) && onRoute[swept[step]] != 0) ++step;
  slips.add("Only one best route is counted. Keep every predecessor that ties.", tiles)
      .atStep(kSweepChapter, step);
}

}  // namespace

void findSlips(const Job& job, int part, Slips& slips) {
  if (job.text.size() > kLargestText) return;
  const Search right(parseMaze(job.text), Costs(job.settings));
  if (part == 1) {
    addFlawedSearch(job, right, Flaw::kIgnoresHeading,
                    "Tiles are marked visited whatever the heading. A dearer arrival that faces "
                    "the right way can still win.",
                    slips);
    addFlawedSearch(job, right, Flaw::kFreeFirstHeading,
                    "The first heading is free. The reindeer starts facing east, and pays to turn.",
                    slips);
    addFlawedSearch(job, right, Flaw::kCheapUTurn,
                    "Turning right round is priced as one turn. It takes two.", slips);
    return;
  }
  addOneRoute(right, slips);
  slips
      .add(
          "Routes that reach the end on a dearer heading are counted. Only the lowest score "
          "counts.",
          length(right.sweepBack(right.arrivals)))
      .atRow(kCostTable, right.rank[right.arrivals.back()]);
}

}  // namespace puzzlescope::y2024::day16
