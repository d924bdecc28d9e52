#include "puzzle/puzzle.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day15 {

extern const About kAbout{
    .title = "Warehouse Woes",
    .summary =
        "A robot follows a list of moves and pushes rows of boxes. Sum where the boxes end up, "
        "then again with everything twice as wide, so that one box can push two.",
    .trickyCases = {
        {"Diamond", "The top box is pushed by two others, and moves once.",
         "#######\n#.....#\n#.....#\n#..O..#\n#..OO@#\n#..O..#\n#.....#\n#######\n\n<vv<<<^\n"},
        {"One arm blocked", "When any box meets a wall, none moves.",
         "######\n#..#.#\n#.OO.#\n#..O@#\n#....#\n######\n\n<v<^\n"},
        {"Half a box at a wall", "The half that the robot does not touch can be blocked.",
         "######\n#.#..#\n#..O@#\n#....#\n######\n\n<v<^\n"},
        {"Moves on two lines", "The moves go on after a line end.",
         "########\n#@O.O..#\n########\n\n>>\n>>>>\n"},
    }};

Fit judgeFit(std::string_view text) {
  return parse(text).moves.empty() ? Fit::kLikely : Fit::kTypical;
}

}  // namespace puzzlescope::y2024::day15
