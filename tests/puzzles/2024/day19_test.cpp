#include <set>

#include "support/solving.hpp"

namespace puzzlescope::y2024::day19 {
namespace {

constexpr Subject kDay{2024, 19};

UInt128 oracle(const std::set<std::string>& towels, std::string_view design) {
  std::vector<UInt128> waysFrom(design.size() + 1);
  waysFrom.back() = 1;
  for (int start = length(design) - 1; start >= 0; --start) {
    for (const std::string& towel : towels) {
      if (design.substr(start).starts_with(towel))
        waysFrom[start] += waysFrom[start + towel.size()];
    }
  }
  return waysFrom[0];
}

TEST(Y2024Day19, MatchesTheOracleOnRandomTowels) {
  for (int seed = 0; seed < 1000; ++seed) {
    Random random(seed);
    const std::string_view colours = std::array{"w", "wwwwwwu", "wu", "abz"}[seed % 4];
    const auto word = [&](int most) {
      std::string letters = randomGrid(random, {random.between(1, most), 1}, colours);
      letters.pop_back();
      return letters;
    };
    std::set<std::string> towels;
    std::string text;
    for (int left = random.between(1, 25); left > 0; --left) {
      text += *towels.insert(word(random.percent(5) ? 80 : 9)).first + (left > 1 ? ", " : "\n\n");
    }
    int possible = 0;
    UInt128 total = 0;
    for (int left = random.between(1, 5); left > 0; --left) {
      const std::string design = word(random.percent(50) ? 110 : 12);
      text += design + "\n";
      possible += oracle(towels, design) > 0 ? 1 : 0;
      total += oracle(towels, design);
    }
    ASSERT_EQ(kDay.solve(text), answers(possible, total)) << text;
    if (seed < 24) ASSERT_TRUE(kDay.tellsStory(text)) << text;
  }
}

TEST(Y2024Day19, KeepsPartOneWhenTheWaysOverflow) {
  const std::string text =
      "w, ww\n\n" + std::string(500, 'w') + "\n" + std::string(500, 'w') + "u\n";
  EXPECT_EQ(kDay.solve(text), answers(1, "undecided"));
  EXPECT_TRUE(kDay.tellsStory(text));
}

TEST(Y2024Day19, WantsTowelsABlankLineAndDesigns) {
  EXPECT_TRUE(kDay.error("r, , g\n\nrg\n").starts_with("1:4:"));
  EXPECT_TRUE(kDay.error("r, g\n\nrG\n").starts_with("3:2:"));
  EXPECT_NE(kDay.error("r, g\nrg\n"), "");
  EXPECT_NE(kDay.error("r, g\n"), "");
}

TEST(Y2024Day19, RecognisesItsSlips) {
  EXPECT_TRUE(kDay.blames("wu, wub, bg\n\nwu\nwubg\n", 1, "1", "longest towel that fits"));
  EXPECT_TRUE(kDay.blames("ww, u, w\n\nwwww\n", 2, "1", "last towel"));
  EXPECT_TRUE(kDay.blames("www, ww, w\n\nwwww\n", 2, "5", "never tried"));
}

}  // namespace
}  // namespace puzzlescope::y2024::day19
