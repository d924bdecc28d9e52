#include "puzzle/sample.hpp"

namespace puzzlescope::y2024::day02 {

void writeSample(Sample& sample) {
  Random& random = sample.random;
  for (int report = 0; report < 1000 * sample.scale; ++report) {
    const int direction = random.percent(50) ? 1 : -1;
    int level = 50 - direction * random.between(0, 35);
    for (int left = random.between(5, 8); left > 0; --left) {
      sample.write("{}{}", level, left > 1 ? ' ' : '\n');
      level += direction * (random.percent(25) ? random.between(-2, 6) : random.between(1, 3));
    }
  }
}

}  // namespace puzzlescope::y2024::day02
