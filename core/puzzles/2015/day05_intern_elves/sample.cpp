#include "puzzle/sample.hpp"

#include "solver.hpp"

namespace puzzlescope::y2015::day05 {

void writeSample(Sample& sample) {
  for (int left = 1000 * sample.scale; left > 0; --left) {
    sample.writeRandom(kUsualLength, "abcdefghijklmnopqrstuvwxyz");
    sample.write("\n");
  }
}

}  // namespace puzzlescope::y2015::day05
