#include "puzzle/slips.hpp"

#include <algorithm>

#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day10 {

void findSlips(const Job& job, int part, Slips& slips) {
  const int rounds = job.settings.small(kRounds[part - 1]);
  const auto add = [&](const Chemistry& chemistry, int played, int row, const char* description) {
    if (played < 0 || played > kMostRounds || !chemistry.isComplete) return;
    slips.add(description, chemistry.lengthAfter(played)).atRow(0, row);
  };
  const Chemistry right(parse(job.text));
  add(right, rounds - 1, rounds - 1, "There is one round too few. The input itself is round 0.");
  add(right, rounds + 1, rounds, "There is one round too many.");
  if (part == 2) {
    add(right, rounds + job.settings.small(kRounds[0]), rounds,
        "Part 2 carries on from part 1's string. Its rounds count from the start.");
  }
  add(Chemistry(job.text), rounds, 0, "The line's end is read aloud like a digit. Trim the input.");
  // Digit before count is the mirror image of the game on the mirrored input.
  std::string mirrored(parse(job.text));
  std::ranges::reverse(mirrored);
  add(Chemistry(mirrored), rounds, std::min(rounds, 1),
      "Each digit is written before its count. The count comes first.");
}

}  // namespace puzzlescope::y2015::day10
