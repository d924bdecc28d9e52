#include "puzzle/sample.hpp"

namespace puzzlescope::y2024::day15 {

void writeSample(Sample& sample) {
  const int side = sample.scaledSide(50);
  Grid<char> map({side, side}, '#');
  for (int y = 1; y < side - 1; ++y) {
    for (int x = 1; x < side - 1; ++x) map[{x, y}] = sample.random.pick("#OOOOO..............");
  }
  const Point middle{side / 2 - 1, side / 2 - 1};
  for (const Point step : kAround) map[middle + step] = '.';
  map[middle] = '@';
  sample.writeGrid(map);
  sample.write("\n");
  for (int line = 0; line < 20 * sample.scale; ++line) {
    sample.writeRandom(1000, "^v<>");
    sample.write("\n");
  }
}

}  // namespace puzzlescope::y2024::day15
