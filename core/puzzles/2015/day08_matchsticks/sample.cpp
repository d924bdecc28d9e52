#include "puzzle/sample.hpp"

namespace puzzlescope::y2015::day08 {

void writeSample(Sample& sample) {
  for (int line = 0; line < 300 * sample.scale; ++line) {
    sample.write("\"");
    for (int left = sample.random.between(1, 32); left > 0; --left) {
      const int kind = sample.random.below(32);
      if (kind < 3) {
        sample.write(std::array{"\\\\", "\\\"", "\\x{2x}"}[kind], sample.random.below(256));
      } else {
        sample.writeRandom(1, "abcdefghijklmnopqrstuvwxyz");
      }
    }
    sample.write("\"\n");
  }
}

}  // namespace puzzlescope::y2015::day08
