#include "puzzle/sample.hpp"

#include <bit>

namespace puzzlescope::y2015::day24 {

void writeSample(Sample& sample) {
  // Odd weights, nearly half of all those in range. Each few more double the work.
  const int count = 24 + 4 * std::bit_width(static_cast<unsigned>(sample.scale));
  for (int total = 1; total % 12 != 0;) {
    sample.write.clear();
    total = 0;
    for (int i = 0, weight = 1; i < count; ++i, weight += 2 * sample.random.between(1, 3)) {
      sample.write("{}\n", weight);
      total += weight;
    }
  }
}

}  // namespace puzzlescope::y2015::day24
