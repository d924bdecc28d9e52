#include "puzzle/puzzle.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day10 {

extern const About kAbout{
    .title = "Elves Look, Elves Say",
    .summary =
        "Read a string of digits aloud, run by run, to get the next string. Find how long it is "
        "after many rounds of that.",
    .settings = {&kRounds[0], &kRounds[1]},
    .trickyCases = {
        {"A long run", "A count of ten or more takes two digits.", "333333333333\n",
         "rounds1=1 rounds2=5"},
        {"Never grows", "This string describes itself.", "22\n"},
        {"Other digits", "Any digit may start the game, 0 too.", "0077419\n"},
    }};

Fit judgeFit(std::string_view text) {
  const std::string_view digits = parse(text);
  // A shorter string could be any number, and a longer one a disk map.
  if (digits.size() < 9 || digits.size() > 50) return Fit::kPossible;
  for (const char digit : digits) {
    if (digit < '1' || digit > '3') return Fit::kPossible;
  }
  return digits.size() <= 12 ? Fit::kTypical : Fit::kLikely;
}

}  // namespace puzzlescope::y2015::day10
