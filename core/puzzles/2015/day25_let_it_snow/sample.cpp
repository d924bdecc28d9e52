#include "puzzle/sample.hpp"

namespace puzzlescope::y2015::day25 {

void writeSample(Sample& sample) {
  const int row = sample.scaledSide(sample.random.between(2900, 3100));
  const int column = sample.scaledSide(sample.random.between(2900, 3100));
  sample.write("The machine wants the code at row {}, column {}.\n", row, column);
}

}  // namespace puzzlescope::y2015::day25
