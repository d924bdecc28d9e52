#include "grid/maze.hpp"

namespace puzzlescope {

Maze parseMaze(std::string_view text) {
  static constexpr CharSet kTiles{"#.SE"};
  const TextGrid tiles = parseGrid(text, kTiles, "#, ., S or E");
  return {tiles, tiles.findOnly('S', "start"), tiles.findOnly('E', "end")};
}

Grid<char> carveMaze(int side, Random& random) {
  Grid<char> maze({side, side}, '#');
  std::vector<Point> trail{{1, 1}};
  maze[trail.back()] = '.';
  while (!trail.empty()) {
    const Point from = trail.back();
    std::array<Point, 4> choices{};
    int count = 0;
    for (const Point step : kSteps) {
      if (maze.contains(from + step * 2) && maze[from + step * 2] == '#') choices[count++] = step;
    }
    if (count == 0) {
      trail.pop_back();
      continue;
    }
    const Point step = choices[random.below(count)];
    maze[from + step] = maze[from + step * 2] = '.';
    trail.push_back(from + step * 2);
  }
  return maze;
}

}  // namespace puzzlescope
