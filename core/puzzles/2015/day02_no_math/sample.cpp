#include "puzzle/sample.hpp"

namespace puzzlescope::y2015::day02 {

void writeSample(Sample& sample) {
  for (int side = 1; side <= 3000 * sample.scale; ++side) {
    sample.write(side % 3 == 0 ? "{}\n" : "{}x", sample.random.between(1, 30));
  }
}

}  // namespace puzzlescope::y2015::day02
