#include "puzzle/sample.hpp"

#include "grid/maze.hpp"

namespace puzzlescope::y2024::day16 {

void writeSample(Sample& sample) {
  const int side = sample.scaledSide(141) | 1;
  Grid<char> maze = carveMaze(side, sample.random);
  // Short straight breaches make the loops that give routes a choice.
  for (int breach = 0; breach < side * side / 75; ++breach) {
    const int x = sample.random.below(side / 2) * 2 + 1;
    Point tile{x, sample.random.below(side / 2) * 2 + 1};
    const Point step = kSteps[sample.random.below(4)];
    for (int left = sample.random.between(1, 4) * 2; left > 0 && maze.contains(tile + step * 2);
         --left) {
      tile = tile + step;
      maze[tile] = '.';
    }
  }
  maze[{1, side - 2}] = 'S';
  maze[{side - 2, 1}] = 'E';
  sample.writeGrid(maze);
}

}  // namespace puzzlescope::y2024::day16
