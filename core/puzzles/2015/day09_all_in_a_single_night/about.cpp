#include "puzzle/puzzle.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day09 {

extern const About kAbout{
    .title = "All in a Single Night",
    .summary =
        "Given the distances between places, find the shortest route that visits each just once, "
        "starting and ending anywhere, and then the longest.",
    .trickyCases = {
        {"Start elsewhere", "The first place listed lies in the middle of the best route.",
         "Hub to East = 2\nHub to West = 3\nEast to West = 40\n"},
        {"Shortest road unused", "Taking the shortest road forces a long one later.",
         "A to B = 2\nB to C = 3\nC to D = 3\nD to E = 2\nB to D = 1\nA to E = 50\n"},
        {"Missing roads", "A pair with no line has no road, not one of length 0.",
         "A to B = 5\nB to C = 7\nC to D = 9\n"},
    }};

Fit judgeFit(std::string_view text) {
  parse(text);
  return Fit::kTypical;
}

}  // namespace puzzlescope::y2015::day09
