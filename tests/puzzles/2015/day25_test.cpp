#include "support/solving.hpp"

namespace puzzlescope::y2015::day25 {
namespace {

constexpr Subject kDay{2015, 25};

std::string oracle(int row, int column, std::int64_t code = 20151125, int multiplier = 252533,
                   int modulus = 33554393) {
  for (Point at{1, 1}; at != Point{column, row}; code = code * multiplier % modulus) {
    at = at.y == 1 ? Point{1, at.x + 1} : at + Point{1, -1};
  }
  return format("{}", code);
}

TEST(Y2015Day25, MatchesTheOracleOnRandomEntries) {
  for (int seed = 0; seed < 300; ++seed) {
    Random random(seed);
    const int row = random.between(1, seed / 2 + 1);
    const int column = random.between(1, seed / 2 + 1);
    const std::string text = format("Look up row {}, column {}.\n", row, column);
    ASSERT_EQ(kDay.solve(text)[0], oracle(row, column)) << text;
    const int modulus = random.between(1, 2'000'000'000 >> seed % 31);
    const std::string settings = format("first=7 multiplier=1999999999 modulus={}", modulus);
    ASSERT_EQ(kDay.solve(text, settings)[0], oracle(row, column, 7, 1'999'999'999, modulus));
    if (seed < 20) ASSERT_TRUE(kDay.tellsStory(text)) << text;
  }
}

TEST(Y2015Day25, ReachesTheFarthestEntry) {
  // Its 7,999,999,996,000,000,000 steps leave 1 when divided by 3, the order of 2 modulo 7.
  const std::string_view text = "row 2000000000, column 2000000000\n";
  EXPECT_EQ(kDay.solve(text, "first=1 multiplier=2 modulus=7")[0], "2");
  EXPECT_TRUE(kDay.tellsStory(text));
}

TEST(Y2015Day25, WantsARowAndAColumn) {
  EXPECT_TRUE(kDay.error("row 0, column 3\n").starts_with("1:5: rows and columns count from 1"));
  EXPECT_TRUE(kDay.error("column 3, row 2\n").starts_with("1:8: expected a sentence"));
}

TEST(Y2015Day25, RecognisesItsSlips) {
  EXPECT_TRUE(kDay.blames("row 9, column 4\n", 1, oracle(4, 9), "swapped"));
  EXPECT_TRUE(kDay.blames("row 9, column 4\n", 1, oracle(8, 5), "too many"));
  EXPECT_TRUE(kDay.blames("row 9, column 4\n", 1, oracle(10, 5), "from 0"));
}

TEST(Y2015Day25, ReadsASentenceWrappedAnywhere) {
  EXPECT_EQ(kDay.solve("Look\nup row\n9,\ncolumn\n4.\n")[0], oracle(9, 4));
}

TEST(Y2015Day25, FailsAtTheStartOfOtherProse) {
  EXPECT_TRUE(
      kDay.error("Some other words,\nand then 12\n").starts_with("1:1: expected a sentence"));
}

}  // namespace
}  // namespace puzzlescope::y2015::day25
