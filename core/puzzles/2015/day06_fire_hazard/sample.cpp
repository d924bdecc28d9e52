#include "puzzle/sample.hpp"

#include <algorithm>

#include "solver.hpp"

namespace puzzlescope::y2015::day06 {

void writeSample(Sample& sample) {
  Random& random = sample.random;
  for (int line = 0; line < 300 * sample.scale; ++line) {
    const Point a{random.below(kSide), random.below(kSide)};
    const Point b{random.below(kSide), random.below(kSide)};
    const Point from{std::min(a.x, b.x), std::min(a.y, b.y)};
    const Point to = a + b - from;
    sample.write("{} {} through {}\n", kActionNames[random.below(3)], from, to);
  }
}

}  // namespace puzzlescope::y2015::day06
