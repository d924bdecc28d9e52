#include "puzzle/slips.hpp"

#include <algorithm>

#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day05 {
namespace {

/// The middle page after one pass that swaps clashing neighbours, or -1 when none clash.
int middleAfterOnePass(const PrintQueue& queue, std::span<const int> pages) {
  int carried = pages[0];
  int middle = carried;
  bool swapped = false;
  for (int i = 1; i < length(pages); ++i) {
    const bool clash = queue.mustPrecede(pages[i], carried);
    if (i - 1 == length(pages) / 2) middle = clash ? pages[i] : carried;
    if (!clash) carried = pages[i];
    swapped = swapped || clash;
  }
  return swapped ? middle : -1;
}

}  // namespace

void findSlips(const Job& job, int part, Slips& slips) {
  PrintQueue queue(job.text);
  std::vector<int> middles;
  std::vector<int> parts;
  for (int row = 0; row < queue.updateCount(); ++row) {
    const Review review = queue.review(row);
    middles.push_back(review.middle);
    parts.push_back(review.part());
  }
  const auto add = [&](const char* description, Slips::RowValue wrong) {
    slips.addSum(
        description, kUpdateTable, queue.updateCount(),
        [&](int row) { return parts[row] == part ? middles[row] : 0; }, wrong);
  };
  const auto given = [&](int row, int shift) {
    const std::span<const int> pages = queue.update(row);
    return pages[(pages.size() / 2 + shift) % pages.size()];
  };
  const auto onePass = [&](int row) { return middleAfterOnePass(queue, queue.update(row)); };
  if (part == 1) {
    add("Only neighbouring pages are compared. A rule holds however far apart its pages are.",
        [&](int row) { return onePass(row) < 0 ? given(row, 0) : 0; });
    add("The page after the middle is taken. Counting from 0, halve the length and round down.",
        [&](int row) { return parts[row] == 1 ? given(row, 1) : 0; });
    return;
  }
  add("Updates that were already in order are counted too. Only the reordered ones count.",
      [&](int row) { return middles[row]; });
  add("The middle page is read before the update is reordered.",
      [&](int row) { return parts[row] == 2 ? given(row, 0) : 0; });
  add("Neighbours are swapped in a single pass. Repeat until no rule is broken.",
      [&](int row) { return std::max(onePass(row), 0); });
}

}  // namespace puzzlescope::y2024::day05
