#include "puzzle/sample.hpp"

namespace puzzlescope::y2015::day18 {

void writeSample(Sample& sample) {
  const int side = sample.scaledSide(100);
  for (int y = 0; y < side; ++y) {
    sample.writeRandom(side, "#.");
    sample.write("\n");
  }
}

}  // namespace puzzlescope::y2015::day18
