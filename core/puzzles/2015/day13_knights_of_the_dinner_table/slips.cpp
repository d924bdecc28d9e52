#include "puzzle/slips.hpp"

#include <algorithm>
#include <cstdlib>

#include "math/lists.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day13 {
namespace {

void addWeakestPairDropped(const Links& pairs, Slips& slips) {
  const Tours tours(pairs, Tours::kMost, Tours::kClosed);
  std::vector<int> ring = tours.route(tours.everyStop());
  ring.push_back(tours.stops());
  std::int64_t weakest = INT64_MAX;
  for (int seat = 0; seat < length(ring); ++seat) {
    weakest = std::min(weakest, pairs.values[ring[seat]][ring[(seat + 1) % length(ring)]]);
  }
  slips
      .add("You are squeezed into part 1's seating. Another order can be better once you join.",
           tours.total(tours.everyStop()) - weakest)
      .atRow(legTable(2), 0);
}

}  // namespace

void findSlips(const Job& job, int part, Slips& slips) {
  Links feelings = parse(job.text);
  const TourQuestion question = questionOf(part);
  if (part == 1) {
    addTourSlip(slips,
                "The first and last seats are not counted as neighbours. The table is round.", part,
                mutual(feelings), questionOf(2));
  } else {
    addWeakestPairDropped(mutual(feelings), slips);
  }
  addTourSlip(slips, "Only one side of each pair is counted. Both neighbours have feelings.", part,
              feelings, question);
  for (int guest = 0; guest < feelings.names.size(); ++guest) {
    for (std::int64_t& value : feelings.values[guest]) value = std::abs(value);
  }
  addTourSlip(slips, "A loss is added like a gain. It must be subtracted.", part, mutual(feelings),
              question);
}

}  // namespace puzzlescope::y2015::day13
