#include "puzzle/puzzle.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day06 {

extern const About kAbout{
    .title = "Probably a Fire Hazard",
    .summary =
        "Instructions turn on, turn off or toggle rectangles of a million lights. Count the lights "
        "left on, then read the same instructions as changes of brightness and sum that.",
    .trickyCases = {
        {"One light", "Both corners are part of a rectangle.", "turn on 3,2 through 3,2\n"},
        {"Off in the dark", "Brightness stops at zero each time, not only at the end.",
         "turn off 0,0 through 5,3\nturn on 2,1 through 7,4\n"},
        {"Toggled twice", "Two toggles cancel in part 1, and add 4 in part 2.",
         "toggle 0,0 through 5,3\ntoggle 2,1 through 7,4\n"},
    }};

Fit judgeFit(std::string_view text) {
  parse(text);
  return Fit::kTypical;
}

}  // namespace puzzlescope::y2015::day06
