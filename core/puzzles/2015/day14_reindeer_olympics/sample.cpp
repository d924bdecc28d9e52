#include "puzzle/sample.hpp"

namespace puzzlescope::y2015::day14 {

void writeSample(Sample& sample) {
  constexpr std::array kNames{"Alder", "Birch", "Cedar", "Fir",   "Hazel",
                              "Holly", "Larch", "Rowan", "Spruce"};
  constexpr int kHerd = kNames.size();
  Random& random = sample.random;
  for (int i = 0; i < kHerd * sample.scale; ++i) {
    const int speed = random.between(6, 27);
    const int fly = random.between(3, 150 / speed);
    // Everyone averages about 1 km/s, which keeps the race close.
    const int rest = (speed - 1) * fly * random.between(92, 108) / 100;
    sample.write(i < kHerd ? "{}" : "{}{}", kNames[i % kHerd], i / kHerd);
    sample.write(" can fly {} km/s for {} seconds, but then must rest for {} seconds.\n", speed,
                 fly, rest);
  }
}

}  // namespace puzzlescope::y2015::day14
