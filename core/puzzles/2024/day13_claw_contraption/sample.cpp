#include "puzzle/sample.hpp"

#include "solver.hpp"

namespace puzzlescope::y2024::day13 {

void writeSample(Sample& sample) {
  Random& random = sample.random;
  for (int machine = 0; machine < 320 * sample.scale; ++machine) {
    // One button leans to x and the other to y, so the far prize lies between them.
    Point a{random.between(11, 45), 0};
    a.y = random.between(a.x + 8, 99);
    Point b{0, random.between(11, 45)};
    b.x = random.between(b.y + 8, 99);
    if (random.percent(50)) std::swap(a, b);
    const Point presses{random.between(5, 100), random.between(5, 100)};
    Point prize = a * presses.x + b * presses.y;
    if (random.percent(55)) {
      // The offset is a whole number of presses away from this multiple of the determinant.
      const std::int64_t determinant = a.x * b.y - a.y * b.x;
      const auto shift = static_cast<int>(kOffset.fallback % determinant);
      const int far = std::abs(static_cast<int>(determinant)) - shift;
      prize = prize + Point{far, far + (random.percent(15) ? 1 : 0)};
    }
    sample.write("{}Button A: X+{}, Y+{}\nButton B: X+{}, Y+{}\nPrize: X={}, Y={}\n",
                 machine == 0 ? "" : "\n", a.x, a.y, b.x, b.y, prize.x, prize.y);
  }
}

}  // namespace puzzlescope::y2024::day13
