#include "puzzle/sample.hpp"

namespace puzzlescope::y2015::day10 {

void writeSample(Sample& sample) {
  // Five runs a scale, read aloud: each is a count, then a digit unlike the one before.
  int digit = sample.random.below(3);
  for (int run = 0; run < 5 * sample.scale; ++run) {
    digit = (digit + sample.random.between(1, 2)) % 3;
    sample.write("{}{}", sample.random.pick("111223"), digit + 1);
  }
  sample.write("\n");
}

}  // namespace puzzlescope::y2015::day10
