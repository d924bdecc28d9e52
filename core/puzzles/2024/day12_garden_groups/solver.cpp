// Whole runs of a letter are handled at once. Alone, a run is a rectangle with four sides. Where it
// lies under a run of the same letter the two are one region: the fences between them go, and at
// each end where they are flush, so do two corners. A region has as many sides as corners.
//
//   AAAA.   overlap 2, flush on the right only:
//   ..AA.   perimeter 10 + 6 - 2 × 2, sides 4 + 4 - 2

#include "solver.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "text/byte_masks.hpp"

namespace puzzlescope::y2024::day12 {
namespace {

constexpr auto startsRun = [](const char* at) { return hn::Ne(loadBytes(at), loadBytes(at - 1)); };

int findRuns(std::string_view text, int* starts) {
  int runs = 0;
  forEachByteWhere(text, startsRun, [&](int offset) { starts[runs++] = offset; });
  starts[runs] = length(text);
  return runs;
}

/// The two may be the same.
void moveTally(Tally& from, Tally& to) {
  const Tally moved = std::exchange(from, {});
  to = {to.area + moved.area, to.perimeter + moved.perimeter, to.sides + moved.sides};
}

}  // namespace

Survey::Survey(const TextGrid& plants)
    : starts(scratch<int>(plants.text().size() + 1)),
      runs(findRuns(plants.text(), starts.get())),
      tallies(scratch<Tally>(runs)),
      branchOf_(scratch<int>(runs)),
      branches_(runs) {
#pragma clang loop vectorize(disable) unroll(disable)
  for (int run = 0; run < runs; ++run) {
    const int plots = starts[run + 1] - starts[run];
    tallies[run] = {plots, 2 * plots + 2, 4};
    branchOf_[run] = run;
  }
  // Each meeting happens under the start of another run, so there are fewer than runs.
  const auto meetings = scratch<std::array<int, 2>>(runs);
  const int met = joinRows(plants, meetings.get());
#pragma clang loop unroll(disable)
  for (int run = 0; run < runs; ++run) moveTally(tallies[run], tallies[branchOf_[run]]);
  for (int i = 0; i < met; ++i) {
    const int one = branches_.root(meetings[i][0]);
    const int other = branches_.root(meetings[i][1]);
    branches_.join(one, other);
    moveTally(tallies[std::max(one, other)], tallies[std::min(one, other)]);
  }
  // The line ends have joined into a region of their own.
  int lineEnd = 0;
  while (starts[lineEnd] != plants.width) ++lineEnd;
  tallies[lineEnd] = {};
}

int Survey::joinRows(const TextGrid& plants, std::array<int, 2>* meetings) {
  int met = 0;
  const int stride = plants.stride();
  const int size = length(plants.text()) - stride;
  // The last run to start before this block, and before the block one row below it.
  int above = -1;
  int below = 0;
  while (starts[below + 1] != stride) ++below;
  for (int block = 0; block < size; block += 64) {
    const char* const upper = plants.data + block;
    const std::uint64_t startsAbove = maskWhere(upper, startsRun);
    const std::uint64_t startsBelow = maskWhere(upper + stride, startsRun);
    const std::uint64_t alike = maskWhere(
        upper, [=](const char* at) { return hn::Eq(loadBytes(at), loadBytes(at + stride)); });
    for (std::uint64_t overlaps = alike & (startsAbove | startsBelow) & lowBits(size - block);
         overlaps != 0; overlaps &= overlaps - 1) {
      const std::uint64_t upToHere = overlaps ^ (overlaps - 1);
      const int top = above + std::popcount(startsAbove & upToHere);
      const int bottom = below + std::popcount(startsBelow & upToHere);
      const int leftGap = starts[bottom] - stride - starts[top];
      const int rightGap = starts[bottom + 1] - stride - starts[top + 1];
      Tally& tally = tallies[bottom];
      tally.perimeter -= 2 * (tally.area + std::min(leftGap, 0) - std::max(rightGap, 0));
      tally.sides -= (leftGap == 0 ? 2 : 0) + (rightGap == 0 ? 2 : 0);
      // Few overlaps bring two branches together. Noting those for later keeps this loop straight.
      const int branch = branchOf_[top];
      const int before = std::exchange(branchOf_[bottom], branch);
      meetings[met] = {before, branch};
      met += static_cast<int>(before != bottom) & static_cast<int>(before != branch);
    }
    above += std::popcount(startsAbove);
    below += std::popcount(startsBelow);
  }
  return met;
}

TextGrid parse(std::string_view text) { return parseGrid(text, kLetters, "a letter"); }

void solve(Job& job) {
  const Survey survey(parse(job.text));
  std::int64_t byPerimeter = 0;
  std::int64_t bySides = 0;
#pragma clang loop vectorize(disable) unroll(disable)
  for (int run = 0; run < survey.runs; ++run) {
    byPerimeter += survey.tallies[run].price(1);
    bySides += survey.tallies[run].price(2);
  }
  job.answer(1, byPerimeter);
  job.answer(2, bySides);
}

}  // namespace puzzlescope::y2024::day12
