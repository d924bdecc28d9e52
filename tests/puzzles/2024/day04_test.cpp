#include "puzzle/puzzle.hpp"
#include "puzzles/2024/day04_ceres_search/finds.hpp"
#include "support/solving.hpp"

namespace puzzlescope::y2024::day04 {

Fit judgeFit(std::string_view text);

namespace {

constexpr Subject kDay{2024, 4};
constexpr const char* kStar = "S..S..S\n.A.A.A.\n..MMM..\nSAMXMAS\n..MMM..\n.A.A.A.\nS..S..S\n";

Answers oracle(const std::string& text) {
  const PreparedText prepared(text);
  const TextGrid letters = parse(prepared.view());
  return answers(listFinds(letters, 1).size(), listFinds(letters, 2).size());
}

TEST(Y2024Day04, MatchesTheOracleOnRandomGrids) {
  for (int seed = 0; seed < 1500; ++seed) {
    Random random(seed);
    const Extent extent{random.between(1, seed % 4 == 0 ? 70 : 9), random.between(1, 12)};
    const std::string text = randomGrid(random, extent, seed % 3 == 0 ? "XMMAASS.B" : "XMAS");
    ASSERT_EQ(kDay.solve(text), oracle(text)) << text;
    if (seed < 30) ASSERT_TRUE(kDay.tellsStory(text)) << text;
  }
  EXPECT_EQ(kDay.solve(kDay.sample(1)), oracle(kDay.sample(1)));
}

TEST(Y2024Day04, CountsManyWordsInOneLane) {
  std::string text;
  for (int i = 0; i < 5000; ++i) text += kWord;
  EXPECT_EQ(kDay.solve(text), answers(5000, 0));
  EXPECT_EQ(kDay.solve(kStar), answers(8, 0));
}

TEST(Y2024Day04, WantsCapitals) {
  EXPECT_TRUE(kDay.error("XM\nAs\n").starts_with("2:2: expected"));
}

TEST(Y2024Day04, ClaimsNoGridWithoutItsLetters) {
  EXPECT_THROW(judgeFit(PreparedText("AA.\nX.A\n").view()), InputError);
}

TEST(Y2024Day04, RecognisesItsSlips) {
  EXPECT_TRUE(kDay.blames(kStar, 1, "4", "backwards"));
  EXPECT_TRUE(kDay.blames(kStar, 1, "1", "once at most"));
  EXPECT_TRUE(kDay.blames("XSAM\n", 1, "1", "wrap round"));
  EXPECT_TRUE(kDay.blames(".M.\nMAS\n.S.\n", 2, "1", "Plus shapes"));
  EXPECT_TRUE(kDay.blames("M.S\n.A.\nS.M\n", 2, "1", "MAM"));
}

}  // namespace
}  // namespace puzzlescope::y2024::day04
