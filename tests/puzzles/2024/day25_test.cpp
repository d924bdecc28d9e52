#include <vector>

#include "support/solving.hpp"

namespace puzzlescope::y2024::day25 {
namespace {

constexpr Subject kDay{2024, 25};

std::string randomSchematic(Random& random, Extent size, bool isKey) {
  std::string text = randomGrid(random, size, ".");
  const int tallest = random.below(size.height - 1);
  for (int x = 0; x < size.width; ++x) {
    for (int y = random.between(0, tallest); y >= 0; --y) {
      text[(isKey ? size.height - 1 - y : y) * (size.width + 1) + x] = '#';
    }
  }
  return text;
}

bool overlap(const std::string& lock, const std::string& key) {
  for (int i = 0; i < length(lock); ++i) {
    if (lock[i] == '#' && key[i] == '#') return true;
  }
  return false;
}

TEST(Y2024Day25, MatchesTheOracleOnRandomSchematics) {
  for (int seed = 0; seed < 300; ++seed) {
    Random random(seed);
    const Extent size{random.between(1, seed % 20 == 0 ? 3 : 18), random.between(2, 8)};
    std::array<std::vector<std::string>, 2> shapes;
    std::string text;
    for (int count = seed % 10 == 0 ? 560 : random.between(1, 12); count > 0; --count) {
      const int kind = random.below(2);
      text += shapes[kind].emplace_back(randomSchematic(random, size, kind == 1)) + "\n";
    }
    int pairs = 0;
    for (const std::string& lock : shapes[0]) {
      for (const std::string& key : shapes[1]) pairs += overlap(lock, key) ? 0 : 1;
    }
    ASSERT_EQ(kDay.solve(text)[0], format("{}", pairs)) << text;
    if (seed < 30 && seed % 10 != 0) ASSERT_TRUE(kDay.tellsStory(text)) << text;
  }
}

TEST(Y2024Day25, RefusesWhatIsNeitherLockNorKey) {
  EXPECT_TRUE(kDay.error("##\n.#\n#.\n..\n").starts_with("1:1: expected a lock"));
  EXPECT_TRUE(kDay.error("##\n..\n\n.#\n##\n").starts_with("4:1: expected a lock"));
  EXPECT_TRUE(kDay.error("##\n..\n\n..\n#x\n").starts_with("5:2: expected # or ."));
  EXPECT_TRUE(kDay.error("##\n..\n\n..\n").starts_with("4:1: expected a schematic of 2 by 2"));
  EXPECT_TRUE(kDay.error("#\n.\n\n.\n#\n#\n").starts_with("4:1: expected a schematic of 1 by 2"));
}

TEST(Y2024Day25, RecognisesItsSlips) {
  // A pin of 1 with room for 2, and teeth of 0, 1 and 2.
  const std::string_view text = "#\n#\n.\n.\n\n.\n.\n.\n#\n\n.\n.\n#\n#\n\n.\n#\n#\n#\n";
  EXPECT_TRUE(kDay.blames(text, 1, "1", "just touch"));
  EXPECT_TRUE(kDay.blames(text, 1, "0", "Heights include"));
  EXPECT_TRUE(kDay.blames(text, 1, "3", "The room includes"));
}

}  // namespace
}  // namespace puzzlescope::y2024::day25
