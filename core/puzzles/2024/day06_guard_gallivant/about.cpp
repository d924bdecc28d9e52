#include "puzzle/puzzle.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day06 {

extern const About kAbout{
    .title = "Guard Gallivant",
    .summary =
        "A guard walks straight and turns right at each obstacle. Count the cells visited, then "
        "the places where one more obstacle would trap the guard in a loop.",
    .trickyCases = {
        {"Two turns on the spot", "After a turn, the way may be blocked again.",
         ".#..\n..#.\n.^..\n....\n"},
        {"Back across the start",
         "An obstruction on the start would make a loop, but is not allowed.",
         ".##..\n....#\n.....\n.^...\n...#.\n"},
        {"Crossing the path", "An obstruction stands from the outset, so it stops the first visit.",
         ".##..\n....#\n.....\n...#.\n.^...\n"},
        {"Loop on a line", "A loop can run to and fro with no width.", ".#..\n..#.\n#^..\n....\n"},
    }};

Fit judgeFit(std::string_view text) {
  const TextGrid map = parse(text).map;
  if (map.height == 1) return Fit::kPossible;
  return map.height > 100 ? Fit::kTypical : Fit::kLikely;
}

}  // namespace puzzlescope::y2024::day06
