#include "puzzle/puzzle.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day18 {

extern const About kAbout{
    .title = "RAM Run",
    .summary =
        "Bytes fall one by one on a grid and block it. Find the shortest way across after the "
        "first batch, then the byte that closes the last way through.",
    .settings = {&kSize, &kBytes},
    .trickyCases = {
        {"Diagonal wall", "Bytes that touch only at their corners still cut the route.",
         "3,0\n0,3\n1,2\n2,1\n", "size=5 bytes=3"},
        {"Doubling back", "The shortest route has to go up as well as down and right.",
         "1,0\n1,1\n1,2\n1,3\n3,4\n3,3\n3,2\n3,1\n4,2\n", "size=5 bytes=8"},
        {"Repeated byte", "A repeat counts as a line, and the first copy is the one that blocks.",
         "1,0\n1,0\n0,1\n2,1\n0,1\n", "size=3 bytes=2"},
        {"Byte on the exit", "The exit itself can be the cell that is lost.", "1,1\n2,2\n",
         "size=3 bytes=1"},
    }};

Fit judgeFit(std::string_view text) {
  return parse(text, kSize.max).count > kBytes.fallback ? Fit::kTypical : Fit::kLikely;
}

}  // namespace puzzlescope::y2024::day18
