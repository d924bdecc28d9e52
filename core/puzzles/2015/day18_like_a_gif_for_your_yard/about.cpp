#include "puzzle/puzzle.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day18 {

extern const About kAbout{
    .title = "Like a GIF For Your Yard",
    .summary =
        "Run Conway's Game of Life on a grid of lights and count those left on. Then run it again "
        "with the four corners stuck on.",
    .settings = {&kStepCount},
    .trickyCases = {
        {"Blinker", "All lights change at once, so a bar of three turns on its side.",
         ".....\n.....\n.###.\n.....\n.....\n", "steps=1"},
        {"Dark corners", "In part 2 the corners are on before the first step, whatever the input.",
         ".#..\n#...\n....\n....\n", "steps=1"},
        {"Glider at the edge", "Beyond the edge all is dark, so a glider ends as a block.",
         ".#.....\n..#....\n###....\n.......\n.......\n.......\n.......\n", "steps=24"},
    }};

Fit judgeFit(std::string_view text) {
  const TextGrid grid = parse(text);
  if (grid.width != grid.height || countByte(text, '#') == 0) return Fit::kPossible;
  return grid.width >= 100 ? Fit::kTypical : Fit::kLikely;
}

}  // namespace puzzlescope::y2015::day18
