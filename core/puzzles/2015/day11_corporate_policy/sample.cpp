#include "puzzle/sample.hpp"

namespace puzzlescope::y2015::day11 {

void writeSample(Sample& sample) {
  // A password has eight letters at any scale. Leaving out z keeps the last one far away.
  sample.writeRandom(8, "abcdefghjkmnpqrstuvwxy");
  sample.write("\n");
}

}  // namespace puzzlescope::y2015::day11
