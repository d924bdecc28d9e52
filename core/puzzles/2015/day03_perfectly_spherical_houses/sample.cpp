#include "puzzle/sample.hpp"

namespace puzzlescope::y2015::day03 {

void writeSample(Sample& sample) {
  sample.writeRandom(8192 * sample.scale, "^v<>");
  sample.write("\n");
}

}  // namespace puzzlescope::y2015::day03
