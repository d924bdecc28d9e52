#include "puzzle/slips.hpp"

#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day01 {

void findSlips(const Job& job, int part, Slips& slips) {
  Lists sorted = parse(job.text);
  sort(sorted);
  if (part == 1) {
    const Lists given = parse(job.text);
    const auto right = [&](int row) { return distance(sorted.left[row], sorted.right[row]); };
    slips.addSum("The numbers are paired line by line. Sort each list first.", kPairTable,
                 sorted.size, right,
                 [&](int row) { return distance(given.left[row], given.right[row]); });
    for (const int sign : {1, -1}) {
      slips.addSum("The differences keep their signs. A distance is never negative.", kPairTable,
                   sorted.size, right,
                   [&](int row) { return sign * (sorted.left[row] - sorted.right[row]); });
    }
    return;
  }
  for (const bool leftOnce : {true, false}) {
    Id score = 0;
    int row = 0;
    int firstRepeat = -1;
    forEachMatch(sorted, [&](const Match& match) {
      score += match.id * (leftOnce ? match.right : match.left);
      if (firstRepeat < 0 && (leftOnce ? match.left : match.right) > 1) firstRepeat = row;
      ++row;
    });
    slips
        .add(leftOnce ? "A repeated left number scores once. It scores each time it appears."
                      : "A number scores once for being on the right. Multiply by how often.",
             score)
        .atRow(kMatchTable, firstRepeat);
  }
}

}  // namespace puzzlescope::y2024::day01
