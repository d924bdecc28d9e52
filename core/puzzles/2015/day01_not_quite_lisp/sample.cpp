#include "puzzle/sample.hpp"

namespace puzzlescope::y2015::day01 {

void writeSample(Sample& sample) {
  // A climb, a fall far into the basement, and a longer climb out again.
  sample.writeRandom(10, "(");
  sample.writeRandom(1000 * sample.scale - 10, "((())");
  sample.writeRandom(2500 * sample.scale, "(()))");
  sample.writeRandom(3500 * sample.scale, "((((((()))))");
  sample.write("\n");
}

}  // namespace puzzlescope::y2015::day01
