#include "puzzle/puzzle.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day16 {

extern const About kAbout{
    .title = "Reindeer Maze",
    .summary =
        "Cross a maze in which a turn costs far more than a step. Find the lowest score, then "
        "count the tiles that lie on any route with that score.",
    .settings = {&kStepCost, &kTurnCost},
    .trickyCases = {
        {"U-turn at the start", "Facing west takes two turns.", "#######\n#E..S.#\n#######\n"},
        {"Tie across headings",
         "Two routes meet a turn apart and tie later, so one cost a tile loses one of them.",
         "######\n###E##\n#...##\n#.#.##\n#...##\n#S####\n######\n"},
        {"Dearer arrival", "The end is reached from two sides, and only the cheaper counts.",
         "#######\n#....E#\n#.###.#\n#S....#\n#######\n"},
        {"No way through", "There may be no route at all.", "#####\n#S#E#\n#####\n"},
    }};

Fit judgeFit(std::string_view text) {
  const TextGrid tiles = parseMaze(text).tiles;
  // A racetrack has the same symbols. It takes two forks to make a loop, or a maze.
  int forks = 0;
  for (int index = 0; index < tiles.area() && forks < 2; ++index) {
    const Point tile = tiles.pointAt(index);
    int exits = tiles[tile] == '.' ? 0 : 1;
    for (const Point step : kSteps) exits += tiles.at(tile + step, '#') != '#' ? 1 : 0;
    if (tiles[tile] != '#' && exits > 2) forks += exits - 2;
  }
  return forks < 2 ? Fit::kPossible : Fit::kLikely;
}

}  // namespace puzzlescope::y2024::day16
