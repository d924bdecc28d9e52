#include "puzzle/sample.hpp"

#include "math/key_index.hpp"
#include "math/lists.hpp"

namespace puzzlescope::y2024::day19 {

void writeSample(Sample& sample) {
  // Most short towels exist, but none is r or ends in wr, so a design that ends so is impossible.
  static constexpr std::array kTriesByLength{30, 60, 260, 100, 50, 45, 35, 30};
  std::string pool;
  pool.reserve(4096);
  NameIndex towels;
  for (int size = 1; size <= length(kTriesByLength); ++size) {
    for (int i = 0; i < kTriesByLength[size - 1]; ++i) {
      for (int stripe = 0; stripe < size; ++stripe) pool += sample.random.pick("wubrg");
      const std::string_view towel = std::string_view(pool).substr(pool.size() - size);
      if (towel != "r" && !towel.ends_with("wr")) towels.add(towel);
    }
  }
  for (const int towel : sample.random.permutation(towels.size())) {
    sample.write(sample.write.empty() ? "{}" : ", {}", towels[towel]);
  }
  sample.write("\n\n");
  for (int design = 0; design < 400 * sample.scale; ++design) {
    const std::size_t end = sample.write.size() + sample.random.between(39, 51);
    while (sample.write.size() < end)
      sample.write("{}", towels[sample.random.below(towels.size())]);
    sample.write(sample.random.percent(25) ? "wr\n" : "\n");
  }
}

}  // namespace puzzlescope::y2024::day19
