#include "puzzle/sample.hpp"

#include "math/lists.hpp"

namespace puzzlescope::y2024::day23 {

void writeSample(Sample& sample) {
  // Rooms of computers that are all linked, but for one missing link in all rooms save the first.
  constexpr int kRoom = 13;
  const int computers = 40 * kRoom * sample.scale;
  int letters = 2;
  int nameCount = 26 * 26;
  for (; nameCount < computers; nameCount *= 26) ++letters;
  const std::vector<int> names = sample.random.permutation(nameCount);
  std::vector<int> ends;
  std::vector<int> loose;
  for (int a = 0; a < computers; ++a) {
    loose.push_back(a);
    for (int b = a - a % kRoom; b < a; ++b) {
      const bool missing = a > kRoom && a % kRoom == 1;
      (missing ? loose : ends).push_back(a);
      (missing ? loose : ends).push_back(b);
    }
  }
  const std::vector<int> order = sample.random.permutation(length(loose));
  for (int i = 0; i < length(loose); i += 2) {
    if (loose[order[i]] / kRoom == loose[order[i + 1]] / kRoom) continue;
    ends.push_back(loose[order[i]]);
    ends.push_back(loose[order[i + 1]]);
  }
  for (const int link : sample.random.permutation(length(ends) / 2)) {
    const int flip = sample.random.below(2);
    for (int end = 0; end < 2; ++end) {
      int name = names[ends[link * 2 + (end ^ flip)]];
      for (int i = 0; i < letters; ++i, name /= 26) {
        sample.write += static_cast<char>('a' + name % 26);
      }
      sample.write += end == 0 ? '-' : '\n';
    }
  }
}

}  // namespace puzzlescope::y2024::day23
