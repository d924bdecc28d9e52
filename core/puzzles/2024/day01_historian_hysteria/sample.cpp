#include "puzzle/sample.hpp"

#include <vector>

namespace puzzlescope::y2024::day01 {

void writeSample(Sample& sample) {
  Random& random = sample.random;
  std::vector<int> left(static_cast<std::size_t>(1000) * sample.scale);
  for (int& id : left) id = random.between(10000, 99999);
  // A few of the left IDs make up two fifths of the right list.
  const std::vector<int> favourites = random.permutation(1000 * sample.scale);
  for (const int id : left) {
    const int most = random.between(10, 50) * sample.scale;
    const int right =
        random.percent(40) ? left[favourites[random.below(most)]] : random.between(10000, 99999);
    sample.write("{}   {}\n", id, right);
  }
}

}  // namespace puzzlescope::y2024::day01
