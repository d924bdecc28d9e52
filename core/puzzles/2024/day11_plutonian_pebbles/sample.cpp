#include "puzzle/sample.hpp"

namespace puzzlescope::y2024::day11 {

void writeSample(Sample& sample) {
  // Each eight hold a 0 and a number of every length up to seven digits.
  for (int group = 0; group < sample.scale; ++group) {
    for (const int digits : sample.random.permutation(8)) {
      if (!sample.write.empty()) sample.write(" ");
      sample.writeRandom(1, digits == 0 ? "0" : "123456789");
      if (digits > 1) sample.writeRandom(digits - 1, "0123456789");
    }
  }
  sample.write("\n");
}

}  // namespace puzzlescope::y2024::day11
