#include "puzzle/puzzle.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day20 {

extern const About kAbout{
    .title = "Race Condition",
    .summary =
        "A racer may pass through walls once, for a moment. Count the shortcuts that save enough "
        "time, first with two steps of cheating and then with up to twenty.",
    .settings = {&kSaving, &kShortCheat, &kLongCheat},
    .trickyCases = {
        {"Exactly enough", "A cheat that saves exactly the least saving counts.",
         "#######\n#S....#\n#####.#\n#E....#\n#######\n", "saving=8"},
        {"Thick wall", "Two steps cannot cross two walls, but a longer cheat can.",
         "######\n#S...#\n####.#\n####.#\n#E...#\n######\n", "saving=2"},
        {"A fork", "A cheat may start or land in a side passage.",
         "#######\n#S....#\n#.###.#\n#####.#\n#E....#\n#######\n", "saving=2"},
    }};

Fit judgeFit(std::string_view text) {
  const Maze track = parseMaze(text);
  const TextGrid& tiles = track.tiles;
  // The reindeer's maze has the same symbols. Small corridors are made by hand for either.
  if (tiles.width < 10 || tiles.height < 10) return Fit::kPossible;
  for (int y = 0; y < tiles.height; ++y) {
    for (Point tile{0, y}; tile.x < tiles.width; ++tile.x) {
      if (tiles[tile] == '#') continue;
      int exits = 0;
      for (const Point step : kSteps) exits += tiles.at(tile + step, '#') != '#' ? 1 : 0;
      if (exits != (tile == track.start || tile == track.end ? 1 : 2)) return Fit::kPossible;
    }
  }
  return Fit::kLikely;
}

}  // namespace puzzlescope::y2024::day20
