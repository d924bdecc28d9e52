#include "puzzle/slips.hpp"

#include "solver.hpp"

namespace puzzlescope::y2015::day09 {

void findSlips(const Job& job, int part, Slips& slips) {
  const Links roads = parse(job.text);
  const TourQuestion question = questionOf(part);
  addTourSlip(slips, "The route returns to its start. It ends at the last place.", part, roads,
              {question.goal, Tours::kClosed});
  if (const std::int64_t total = greedyTour(roads, question); total != Links::kAbsent) {
    slips.add("The best next road is always taken. That can force a poor one later.", total)
        .atRow(legTable(part), 0);
  }
  // Without its way home, a round trip from the first place is a route that starts there.
  Links fromFirst = roads;
  const int last = roads.names.size() - 1;
  for (int place = 0; place <= last; ++place) {
    std::swap(fromFirst.values[place][0], fromFirst.values[place][last]);
  }
  std::swap(fromFirst.values[0], fromFirst.values[last]);
  for (int place = 0; place < last; ++place) fromFirst.values[place][last] = 0;
  addTourSlip(slips, "Every route starts at the first place listed. It may start anywhere.", part,
              fromFirst, {question.goal, Tours::kClosed});
}

}  // namespace puzzlescope::y2015::day09
