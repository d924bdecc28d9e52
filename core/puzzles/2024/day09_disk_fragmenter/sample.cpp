#include "puzzle/sample.hpp"

namespace puzzlescope::y2024::day09 {

void writeSample(Sample& sample) {
  for (int files = 10'000 * sample.scale; files > 0; --files) {
    sample.writeRandom(1, "123456789");
    sample.writeRandom(1, files > 1 ? "0123456789" : "\n");
  }
}

}  // namespace puzzlescope::y2024::day09
