#include "puzzle/sample.hpp"

#include <cstdlib>

#include "grid/flood.hpp"
#include "grid/maze.hpp"
#include "math/lists.hpp"

namespace puzzlescope::y2024::day18 {

void writeSample(Sample& sample) {
  const int side = sample.scaledSide(71) | 1;
  const Extent space{side, side};
  const Grid<char> maze = carveMaze(side + 2, sample.random);
  const auto isOpen = [&](Point cell) { return maze[cell + Point{1, 1}] != '#'; };
  // The walls of a maze fall first, then bytes in its passages, and its one route is hit late.
  Grid<int> when(space, 0);
  for (int index = 0; index < space.area(); ++index) {
    const Point cell = space.pointAt(index);
    // Walls spread from the start and the exit, so that the first batch forces a detour.
    const int delay = (side - std::abs(cell.x + cell.y - side)) * 900 / side;
    when[cell] = isOpen(cell) ? 1000 + sample.random.below(1000) : delay + sample.random.below(100);
  }
  const Point exit{side - 1, side - 1};
  const Flood passages = flood(space, {}, [&](Point /*from*/, Point to) { return isOpen(to); });
  for (const Point cell : passages.routeTo(exit)) when[cell] = sample.random.between(1200, 2000);
  when[{}] = when[exit] = 2000;
  const std::vector<int> order =
      orderBy(space.area(), [&](int index) { return when.cells[index]; });
  for (int line = 0; line < space.area() / 19 * 13; ++line) {
    sample.write("{}\n", space.pointAt(order[line]));
  }
}

}  // namespace puzzlescope::y2024::day18
