#include <algorithm>

#include "support/solving.hpp"

namespace puzzlescope::y2015::day02 {
namespace {

constexpr Subject kDay{2015, 2};

TEST(Y2015Day02, MatchesTheOracleOnRandomPresents) {
  for (int seed = 0; seed < 300; ++seed) {
    Random random(seed);
    const int most = std::array{3, 30, 200, 1'000'000}[seed % 4];
    std::string text;
    Int128 paper = 0;
    Int128 ribbon = 0;
    for (int line = 0; line <= seed; ++line) {
      const Int128 l = random.between(0, most);
      const Int128 w = random.between(0, most);
      const Int128 h = random.between(0, most);
      append(text, "{}x{}x{}\n", l, w, h);
      paper += 2 * (l * w + w * h + h * l) + std::min({l * w, w * h, h * l});
      ribbon += 2 * std::min({l + w, w + h, h + l}) + l * w * h;
    }
    ASSERT_EQ(kDay.solve(text), answers(paper, ribbon)) << text;
    if (seed < 16) ASSERT_TRUE(kDay.tellsStory(text)) << text;
  }
}

TEST(Y2015Day02, WantsThreeSidesALine) {
  EXPECT_TRUE(kDay.error("1x2x3\n4x5\n").starts_with("2:4: expected"));
  EXPECT_TRUE(kDay.error("1x2x3x4\n").starts_with("1:6: expected"));
  EXPECT_TRUE(kDay.error("1x1000001x3\n").starts_with("1:3:"));
}

TEST(Y2015Day02, RecognisesItsSlips) {
  EXPECT_TRUE(kDay.blames("9x2x4\n", 1, "142", "any order"));
  EXPECT_TRUE(kDay.blames("9x2x4\n", 1, "124", "slack"));
  EXPECT_TRUE(kDay.blames("9x2x4\n", 2, "12", "bow"));
  EXPECT_TRUE(kDay.blames("10x9x12\n", 2, "1124", "as text"));
}

}  // namespace
}  // namespace puzzlescope::y2015::day02
