#include "puzzle/sample.hpp"

#include "solver.hpp"

namespace puzzlescope::y2015::day15 {

void writeSample(Sample& sample) {
  static constexpr std::array kNames{"Oats", "Honey", "Ginger", "Raisins", "Almonds", "Treacle"};
  // Each further ingredient multiplies the recipes by about twenty.
  const int count = sample.scale < 5 ? 4 : sample.scale < 50 ? 5 : 6;
  const std::vector<int> calories = sample.random.permutation(4);
  for (int i = 0; i < count; ++i) {
    sample.write("{}:", kNames[i]);
    // Each is good for one property and bad for another, so all four are needed.
    const int spoils = (i + sample.random.between(1, 3)) % kScored;
    for (int p = 0; p < kScored; ++p) {
      const int value = p == i % kScored ? sample.random.between(4, 6)
                        : p == spoils    ? -sample.random.between(1, 2)
                                         : 0;
      sample.write(" {} {},", kPropertyNames[p], value);
    }
    sample.write(" calories {}\n", std::array{2, 3, 6, 8}[calories[i % 4]]);
  }
}

}  // namespace puzzlescope::y2015::day15
