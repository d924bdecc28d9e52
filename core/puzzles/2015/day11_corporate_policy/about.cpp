#include "puzzle/puzzle.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day11 {

extern const About kAbout{
    .title = "Corporate Policy",
    .summary =
        "Count upwards through passwords until one has a straight of three letters, two different "
        "pairs and no i, o or l. Then find the one after that.",
    .trickyCases = {
        {"Three in a row", "Three equal letters are one pair, not two.", "bcdrsttq\n"},
        {"Early banned letter", "Counting one by one takes billions of steps here.", "dlaaaaaa\n"},
        {"Already valid", "The old password does not count, even when it passes.", "kkmnppqr\n"},
        {"A broken straight", "Skipping a banned letter does not make a straight.", "ccxxqghh\n"},
    }};

Fit judgeFit(std::string_view text) {
  // Day 4's key has the same form.
  return parse(text).size() == 8 ? Fit::kLikely : Fit::kPossible;
}

}  // namespace puzzlescope::y2015::day11
