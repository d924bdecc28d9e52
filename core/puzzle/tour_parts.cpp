#include "puzzle/tour_parts.hpp"

namespace puzzlescope {
namespace {

std::int64_t bestTotal(const Links& links, TourQuestion question) {
  const Tours tours(links, question.goal, question.shape);
  return tours.total(tours.everyStop());
}

}  // namespace

void answerTour(Job& job, int part, const Links& links, TourQuestion question) {
  if (!job.wants(part)) return;
  if (links.names.size() > Tours::kMostPlaces) {
    return job.undecided(part, "The work doubles with each name, and the budget allows {}.",
                         Tours::kMostPlaces);
  }
  const std::int64_t total = bestTotal(links, question);
  if (total == Links::kAbsent) return job.none(part, "No route visits each place just once.");
  job.answer(part, total);
}

void addTourSlip(Slips& slips, const char* description, int part, const Links& links,
                 TourQuestion question) {
  const std::int64_t total = bestTotal(links, question);
  if (total != Links::kAbsent) slips.add(description, total).atRow(legTable(part), 0);
}

std::int64_t greedyTour(const Links& links, TourQuestion question) {
  const auto improves = [&](std::int64_t value, std::int64_t best) {
    return value != Links::kAbsent &&
           (best == Links::kAbsent ||
            (question.goal == Tours::kLeast ? value < best : value > best));
  };
  const int count = links.names.size();
  std::int64_t best = Links::kAbsent;
  for (int start = 0; start < count; ++start) {
    std::int64_t total = 0;
    int at = start;
    for (unsigned left = (1U << count) - 1 - (1U << start); left != 0; left ^= 1U << at) {
      const auto& values = links.values[at];
      std::int64_t leg = Links::kAbsent;
      for (int next = 0; next < count; ++next) {
        if ((left >> next & 1) == 0 || !improves(values[next], leg)) continue;
        leg = values[next];
        at = next;
      }
      total = leg == Links::kAbsent ? leg : total + leg;
      if (leg == Links::kAbsent) break;
    }
    if (question.shape == Tours::kClosed) total += links.values[at][start];
    if (improves(total, best)) best = total;
  }
  return best;
}

}  // namespace puzzlescope
