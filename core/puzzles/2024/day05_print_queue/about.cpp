#include "puzzle/puzzle.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day05 {

extern const About kAbout{
    .title = "Print Queue",
    .summary =
        "Rules say which pages must be printed before which. Add up the middle pages of the "
        "updates that obey them, then those of the other updates once they are put in order.",
    .trickyCases = {
        {"Rules in a circle", "No one order fits all pages, though each update has one.",
         "11|22\n22|33\n11|33\n33|44\n22|44\n44|11\n\n11,22,33\n44,33,22\n"},
        {"Distant clash", "No neighbours clash, but the first and last pages break a rule.",
         "30|10\n10|20\n\n10,20,30\n30,10,20\n"},
        {"Pairs with no rule", "A pair that no rule mentions may come in either order.",
         "1|2\n2|300\n\n1,7,300\n300,2,1\n"},
    }};

Fit judgeFit(std::string_view text) {
  const PrintQueue queue(text);
  return Fit::kTypical;
}

}  // namespace puzzlescope::y2024::day05
