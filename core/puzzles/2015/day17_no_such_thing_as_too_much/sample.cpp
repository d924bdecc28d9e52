#include "puzzle/sample.hpp"

namespace puzzlescope::y2015::day17 {

void writeSample(Sample& sample) {
  // Past the usual twenty they are large, which keeps the count within bounds.
  for (int i = 0; i < 20 * sample.scale; ++i) {
    sample.write("{}\n", i < 20 ? sample.random.between(1, 50) : sample.random.between(40, 120));
  }
}

}  // namespace puzzlescope::y2015::day17
