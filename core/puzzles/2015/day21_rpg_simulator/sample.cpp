#include "puzzle/sample.hpp"

namespace puzzlescope::y2015::day21 {

void writeSample(Sample& sample) {
  // The work is the same for every boss. Scale lengthens the fights, as far as they can be won.
  const int hitPoints = sample.random.between(100, 109) + 2 * (sample.scale - 1);
  const int damage = sample.random.between(7, 9);
  sample.write("Hit Points: {}\nDamage: {}\nArmor: {}\n", hitPoints, damage,
               sample.random.between(1, 2));
}

}  // namespace puzzlescope::y2015::day21
