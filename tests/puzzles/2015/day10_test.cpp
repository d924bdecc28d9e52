#include "puzzle/catalogue.hpp"
#include "support/solving.hpp"

namespace puzzlescope::y2015::day10 {
namespace {

constexpr Subject kDay{2015, 10};

std::string oracle(std::string digits, int rounds, bool digitFirst = false) {
  for (; rounds > 0; --rounds) {
    std::string said;
    for (std::size_t at = 0; at < digits.size();) {
      const std::size_t end = std::min(digits.find_first_not_of(digits[at], at), digits.size());
      const std::string count = std::to_string(end - at);
      said += digitFirst ? digits[at] + count : count + digits[at];
      at = end;
    }
    digits = said;
  }
  return format("{}", digits.size());
}

TEST(Y2015Day10, MatchesTheOracleOnRandomDigits) {
  for (int seed = 0; seed < 2000; ++seed) {
    Random random(seed);
    const int longestRun = std::array{1, 1, 3, 34, 140}[seed % 5];
    std::string digits;
    for (int left = random.between(1, 9); left > 0; --left) {
      const char digit = random.pick(seed % 3 == 0 ? "01122334" : "123");
      digits.append(random.percent(50) ? 1 : random.between(1, longestRun), digit);
    }
    const int few = random.below(6);
    const int many = random.below(16);
    const std::string settings = format("rounds1={} rounds2={}", few, many);
    ASSERT_EQ(kDay.solve(digits, settings), answers(oracle(digits, few), oracle(digits, many)))
        << digits << " " << settings;
    if (seed < 15) ASSERT_TRUE(kDay.tellsStory(digits, settings)) << digits << " " << settings;
  }
}

TEST(Y2015Day10, MatchesTheOracleOnceEveryElementHasAppeared) {
  EXPECT_EQ(kDay.solve("7", "rounds2=43"), answers(oracle("7", 40), oracle("7", 43)));
}

TEST(Y2015Day10, WantsOneLineOfDigits) {
  EXPECT_TRUE(kDay.error("12a\n").starts_with("1:3:"));
  EXPECT_TRUE(kDay.error("12\n3\n").starts_with("2:1:"));
}

TEST(Y2015Day10, RecognisesItsSlips) {
  const char* const settings = "rounds1=9 rounds2=12";
  EXPECT_TRUE(kDay.blames("3112", 1, oracle("3112", 8), "too few", settings));
  EXPECT_TRUE(kDay.blames("3112", 1, oracle("3112", 10), "too many", settings));
  EXPECT_TRUE(kDay.blames("3112", 2, oracle("3112", 21), "carries on", settings));
  EXPECT_TRUE(kDay.blames("3112", 2, oracle("3112\n", 12), "line's end", settings));
  EXPECT_TRUE(kDay.blames("3112", 2, oracle("3112", 12, true), "before its count", settings));
}

TEST(Y2015Day10, LeavesShortNumbersOpen) {
  const auto fit = [](const char* text) {
    return findPuzzle(2015, 10).judgeFit(PreparedText(text).view());
  };
  EXPECT_EQ(fit("1"), Fit::kPossible);
  EXPECT_EQ(fit("3211"), Fit::kPossible);
  EXPECT_EQ(fit("2132112311"), Fit::kTypical);
}

}  // namespace
}  // namespace puzzlescope::y2015::day10
