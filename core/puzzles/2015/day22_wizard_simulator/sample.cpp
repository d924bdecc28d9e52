#include "puzzle/sample.hpp"

namespace puzzlescope::y2015::day22 {

void writeSample(Sample& sample) {
  // A tougher boss must hit more softly, or nobody could beat it.
  const bool isUsual = sample.scale == 1;
  const int damage = isUsual ? sample.random.between(8, 10) : 7;
  const int extra =
      isUsual ? sample.random.below(18) : sample.scaledSide(8) + sample.random.below(8);
  sample.write("Hit Points: {}\nDamage: {}\n", 52 + extra, damage);
}

}  // namespace puzzlescope::y2015::day22
