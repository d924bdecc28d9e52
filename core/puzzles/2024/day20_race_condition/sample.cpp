#include "puzzle/sample.hpp"

#include "grid/flood.hpp"
#include "grid/maze.hpp"
#include "math/lists.hpp"

namespace puzzlescope::y2024::day20 {

void writeSample(Sample& sample) {
  // The outline of a maze, drawn twice as large, is one closed loop through the whole square.
  const Grid<char> maze = carveMaze(sample.scaledSide(71) | 1, sample.random);
  const int side = maze.width * 2 - 1;
  Grid<char> outline({side, side}, '#');
  for (int pass = 0; pass < 2; ++pass) {
    for (int index = 0; index < maze.area(); ++index) {
      if (maze.cells[index] == '#') continue;
      const Point middle = maze.pointAt(index) * 2;
      for (int i = 0; i < 8; ++i) {
        const bool alongMaze = i % 2 == 0 && maze[maze.pointAt(index) + kAround[i]] != '#';
        if (pass == 0 || alongMaze) outline[middle + kAround[i]] = pass == 0 ? '.' : '#';
      }
    }
  }
  // Cut open, and a little shortened, the loop is a track.
  const int x = sample.random.between(side / 16, side / 5) * 4 + 1;
  const Point start{x, sample.random.between(side / 16, side / 5) * 4 + 1};
  for (const Point step : kSteps) {
    if (outline[start + step] == '#') continue;
    outline[start + step] = '#';
    break;
  }
  const Flood loop =
      flood(outline, start, [&](Point /*from*/, Point to) { return outline[to] != '#'; });
  const int steps = length(loop.order) / 50 * 48;
  for (int i = steps + 1; i < length(loop.order); ++i) outline[loop.order[i]] = '#';
  outline[start] = 'S';
  outline[loop.order[steps]] = 'E';
  sample.writeGrid(outline);
}

}  // namespace puzzlescope::y2024::day20
