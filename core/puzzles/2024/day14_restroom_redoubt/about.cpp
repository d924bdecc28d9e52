#include "puzzle/puzzle.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day14 {

extern const About kAbout{
    .title = "Restroom Redoubt",
    .summary =
        "Robots cross a room in straight lines and wrap at its walls. Multiply the numbers in the "
        "four quadrants after a while, then find the second at which they form a picture.",
    .settings = {&kWidth, &kHeight, &kSeconds},
    .trickyCases = {
        {"Wrapping backwards", "A remainder can be negative, but a position cannot.",
         "p=0,0 v=-1,-2\np=1,1 v=0,0\np=9,1 v=0,0\np=1,5 v=0,0\np=9,5 v=0,0\n"},
        {"On the middle lines", "Robots on the middle row or column are in no quadrant.",
         "p=4,2 v=0,0\np=6,2 v=0,0\np=4,4 v=0,0\np=6,4 v=0,0\np=5,1 v=0,0\np=8,3 v=0,0\n"},
        {"Even room", "An even side has no middle line.",
         "p=1,1 v=0,0\np=2,1 v=0,0\np=1,2 v=0,0\np=2,2 v=0,0\np=3,3 v=1,1\n", "width=4 height=4"},
    }};

Fit judgeFit(std::string_view text) {
  parse(text);
  return Fit::kTypical;
}

}  // namespace puzzlescope::y2024::day14
