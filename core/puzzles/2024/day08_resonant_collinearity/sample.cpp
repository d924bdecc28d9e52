#include "puzzle/sample.hpp"

#include "text/scanner.hpp"

namespace puzzlescope::y2024::day08 {

void writeSample(Sample& sample) {
  const int side = sample.scaledSide(50);
  Grid<char> map({side, side}, '.');
  for (char frequency = '0'; frequency <= 'z'; ++frequency) {
    if ((!isDigit(frequency) && !kLetters.contains(frequency)) || sample.random.percent(20))
      continue;
    // A frequency's antennas keep to one district. Its pairs grow with the square of their number.
    const int district = side * 2 / 5;
    const int left = sample.random.below(side - district + 1);
    const Point origin{left, sample.random.below(side - district + 1)};
    for (int count = sample.scaledSide(4); count > 0; --count) {
      const int x = sample.random.below(district);
      map[origin + Point{x, sample.random.below(district)}] = frequency;
    }
  }
  sample.writeGrid(map);
}

}  // namespace puzzlescope::y2024::day08
