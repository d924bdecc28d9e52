#include "support/solving.hpp"

namespace puzzlescope::y2015::day01 {
namespace {

constexpr Subject kDay{2015, 1};

Answers oracle(const std::string& brackets) {
  int floor = 0;
  std::string basement = "none";
  for (int i = 0; brackets[i] != '\n'; ++i) {
    floor += brackets[i] == '(' ? 1 : -1;
    if (floor < 0 && basement == "none") basement = format("{}", i + 1);
  }
  return answers(floor, basement);
}

TEST(Y2015Day01, MatchesTheOracleOnRandomClimbs) {
  for (int seed = 0; seed < 1000; ++seed) {
    Random random(seed);
    std::string text(seed % 2 == 0 ? 0 : random.below(100), '(');
    text += randomGrid(random, {random.between(1, seed + 1), 1}, seed % 3 == 0 ? ")" : "(()))");
    ASSERT_EQ(kDay.solve(text), oracle(text)) << text;
    if (seed < 24) ASSERT_TRUE(kDay.tellsStory(text)) << text;
  }
}

TEST(Y2015Day01, WantsOneLineOfBrackets) {
  EXPECT_TRUE(kDay.error("(()[\n").starts_with("1:4: expected ( or )"));
  EXPECT_TRUE(kDay.error("((\n))\n").starts_with("2:1: expected the end"));
}

TEST(Y2015Day01, RecognisesItsSlips) {
  EXPECT_TRUE(kDay.blames("((()(\n", 1, "2", "line end"));
  EXPECT_TRUE(kDay.blames("((()(\n", 1, "-3", "swapped"));
  EXPECT_TRUE(kDay.blames("()(()))()\n", 2, "6", "from 0"));
  EXPECT_TRUE(kDay.blames("()(()))()\n", 2, "2", "floor 0"));
  EXPECT_TRUE(kDay.blames("()(()))()\n", 2, "9", "later visit"));
}

}  // namespace
}  // namespace puzzlescope::y2015::day01
