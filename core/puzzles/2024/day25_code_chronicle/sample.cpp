#include "puzzle/sample.hpp"

namespace puzzlescope::y2024::day25 {

void writeSample(Sample& sample) {
  for (const int number : sample.random.permutation(500 * sample.scale)) {
    Grid<char> schematic({5, 7}, '.');
    for (int x = 0; x < 5; ++x) {
      for (int y = sample.random.below(6); y >= 0; --y) {
        schematic[{x, number % 2 == 0 ? y : 6 - y}] = '#';
      }
    }
    if (!sample.write.empty()) sample.write("\n");
    sample.writeGrid(schematic);
  }
}

}  // namespace puzzlescope::y2024::day25
