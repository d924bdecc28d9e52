#include "puzzle/puzzle.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day13 {

extern const About kAbout{
    .title = "Claw Contraption",
    .summary =
        "Two buttons each move a claw by a fixed step, at different prices. Sum the fewest tokens "
        "that land each claw on its prize, then again with the prizes very far away.",
    .settings = {&kLimit, &kOffset},
    .trickyCases = {
        {"Only one count is whole", "A divides exactly, and B does not.",
         "Button A: X+3, Y+1\nButton B: X+2, Y+4\nPrize: X=9, Y=8\n"},
        {"Negative presses", "The equations have a whole solution, but it is below zero.",
         "Button A: X+4, Y+1\nButton B: X+1, Y+3\nPrize: X=19, Y=2\n"},
        {"Parallel buttons", "The determinant is 0, yet many mixes win and one is cheapest.",
         "Button A: X+7, Y+7\nButton B: X+2, Y+2\nPrize: X=41, Y=41\n"},
        {"One press too many", "Part 1 allows 100 presses of a button, not 101.",
         "Button A: X+2, Y+1\nButton B: X+1, Y+2\nPrize: X=207, Y=111\n"},
    }};

Fit judgeFit(std::string_view text) {
  parse(text);
  return Fit::kTypical;
}

}  // namespace puzzlescope::y2024::day13
