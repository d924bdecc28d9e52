#include "puzzle/sample.hpp"

#include <array>

namespace puzzlescope::y2015::day12 {
namespace {

/// Recurses at most seven deep.
void writeContainer(Sample& sample, int depth) {
  static constexpr std::array kColours{"red", "orange", "yellow", "green", "blue", "violet"};
  Random& random = sample.random;
  const bool isObject = depth > 0 && random.percent(50);
  const int items = depth == 0 ? 7 * sample.scale : random.between(depth < 3 ? 5 : 1, 10);
  sample.write(isObject ? "{{" : "[");
  for (int item = 0; item < items; ++item) {
    if (item > 0) sample.write(",");
    if (isObject) sample.write("\"{}\":", "ecagbdfhij"[item]);
    if (random.percent(std::array{100, 70, 45, 32, 22, 15, 0}[depth])) {
      writeContainer(sample, depth + 1);
    } else if (random.percent(50)) {
      sample.write("{}", random.between(-50, 199));
    } else {
      sample.write("\"{}\"", kColours[random.between(depth < 2 ? 1 : 0, 5)]);
    }
  }
  sample.write(isObject ? "}" : "]");
}

}  // namespace

void writeSample(Sample& sample) {
  writeContainer(sample, 0);
  sample.write("\n");
}

}  // namespace puzzlescope::y2015::day12
