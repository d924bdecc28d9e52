#include "puzzle/puzzle.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day25 {

extern const About kAbout{
    .title = "Let It Snow",
    .summary =
        "Codes fill an endless sheet one diagonal at a time, each the last one multiplied and "
        "reduced. Find the code at a given row and column.",
    .parts = 1,
    .settings = {&kFirst, &kMultiplier, &kModulus},
    .trickyCases = {
        {"The first code", "It is not multiplied at all.", "row 1, column 1\n"},
        {"Off the middle", "Rows and columns cannot be swapped.", "row 2, column 7\n"},
        {"Far away", "The number of steps passes 32 bits.", "row 70000, column 90000\n"},
    }};

Fit judgeFit(std::string_view text) {
  parse(text);
  return Fit::kTypical;
}

}  // namespace puzzlescope::y2015::day25
