#include "puzzle/sample.hpp"

#include "solver.hpp"

namespace puzzlescope::y2015::day06 {

void writeSample(Sample& sample) {
  Random& random = sample.random;
  for (int line = 0; line < 300 * sample.scale; ++line) {
    const Point from{random.below(kSide), random.below(kSide)};
    const Point to{random.between(from.x, kSide - 1), random.between(from.y, kSide - 1)};
    sample.write("{} {} through {}\n", kActionNames[random.below(3)], from, to);
  }
}

}  // namespace puzzlescope::y2015::day06
