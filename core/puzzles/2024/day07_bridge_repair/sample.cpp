#include "puzzle/sample.hpp"

#include <algorithm>

namespace puzzlescope::y2024::day07 {

void writeSample(Sample& sample) {
  Random& random = sample.random;
  for (int line = 0; line < 850 * sample.scale; ++line) {
    const int operators = random.percent(35) ? 2 : 3;
    Text terms;
    std::int64_t target = 0;
    int digitsLeft = 15;
    for (int count = random.between(3, 12); count > 0; --count) {
      const int digits = std::min(random.pick("1112233") - '0', digitsLeft - count + 1);
      digitsLeft -= digits;
      const int shift = digits == 1 ? 10 : digits == 2 ? 100 : 1000;
      const int term = random.between(shift / 10, shift - 1);
      const int pick = target == 0 ? 0 : random.below(operators);
      target = pick == 0 ? target + term : pick == 1 ? target * term : target * shift + term;
      terms(" {}", term);
    }
    if (random.percent(30)) target -= std::min<std::int64_t>(random.between(1, 3), target - 1);
    sample.write("{}:{}\n", target, terms);
  }
}

}  // namespace puzzlescope::y2024::day07
