#include "puzzle/sample.hpp"

#include "math/lists.hpp"

namespace puzzlescope::y2024::day05 {

void writeSample(Sample& sample) {
  // Pages stand in a circle, each before the half that follows it, so no overall order exists.
  constexpr int kPages = 49;
  constexpr int kReach = kPages / 2;
  const std::vector<int> labels = sample.random.permutation(89);
  const auto page = [&](int place) { return labels[place % kPages] + 11; };
  for (const int rule : sample.random.permutation(kPages * kReach)) {
    sample.write("{}|{}\n", page(rule / kReach), page(rule / kReach + rule % kReach + 1));
  }
  for (int update = 0; update < 200 * sample.scale; ++update) {
    const int first = sample.random.below(kPages);
    const int count = sample.random.between(2, 11) * 2 + 1;
    const bool inOrder = sample.random.percent(50);
    const std::vector<int> picks = sample.random.permutation(kReach + 1);
    const char* pattern = "\n{}";
    for (const int i : orderBy(count, [&](int pick) { return inOrder ? picks[pick] : 0; })) {
      sample.write(pattern, page(first + picks[i]));
      pattern = ",{}";
    }
  }
  sample.write("\n");
}

}  // namespace puzzlescope::y2024::day05
