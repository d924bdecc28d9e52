#include "puzzle/sample.hpp"

#include <array>

namespace puzzlescope::y2024::day10 {

void writeSample(Sample& sample) {
  const int side = sample.scaledSide(53);
  Grid<char> map({side, side}, 0);
  // Random trails are laid wherever they agree with the heights so far, so they share stretches.
  for (int tries = 0; tries < map.area() * 6; ++tries) {
    std::array<Point, 10> trail{map.pointAt(sample.random.below(map.area()))};
    int height = 0;
    const auto fits = [&](Point cell) {
      for (int lower = 0; lower < height; ++lower) {
        if (trail[lower] == cell) return false;
      }
      return map.contains(cell) && (map[cell] == 0 || map[cell] == '0' + height);
    };
    if (!fits(trail[0])) continue;
    for (height = 1; height < 10; ++height) {
      const int first = sample.random.below(4);
      int turn = 0;
      while (turn < 4 && !fits(trail[height] = trail[height - 1] + kSteps[(first + turn) % 4]))
        ++turn;
      if (turn == 4) break;
    }
    for (int i = 0; height == 10 && i < 10; ++i) map[trail[i]] = static_cast<char>('0' + i);
  }
  for (char& height : map.cells) {
    if (height == 0) height = sample.random.pick("0123456789");
  }
  sample.writeGrid(map);
}

}  // namespace puzzlescope::y2024::day10
