#include <algorithm>
#include <cstring>

#include "support/solving.hpp"

namespace puzzlescope::y2015::day05 {
namespace {

constexpr Subject kDay{2015, 5};

bool isNiceOld(std::string_view word) {
  for (const char* pair : {"ab", "cd", "pq", "xy"}) {
    if (word.find(pair) != std::string_view::npos) return false;
  }
  const auto isVowel = [](char c) { return std::strchr("aeiou", c) != nullptr; };
  return std::ranges::count_if(word, isVowel) >= 3 &&
         std::ranges::adjacent_find(word) != word.end();
}

bool isNiceNew(std::string_view word) {
  bool repeats = false;
  bool returns = false;
  for (std::size_t i = 0; i + 2 < word.size(); ++i) {
    repeats = repeats || word.find(word.substr(i, 2), i + 2) != std::string_view::npos;
    returns = returns || word[i] == word[i + 2];
  }
  return repeats && returns;
}

TEST(Y2015Day05, MatchesTheOracleOnRandomWords) {
  constexpr std::array kAlphabets{"abcdefghijklmnopqrstuvwxyz", "aeiouxz", "abcdpqxyu", "aqz"};
  for (int seed = 0; seed < 5000; ++seed) {
    Random random(seed);
    std::string text;
    std::array<int, 2> nice{};
    for (int left = random.between(1, 6); left > 0; --left) {
      const int letters = random.percent(60) ? 16 : random.between(1, 20);
      const std::string line = randomGrid(random, {letters, 1}, kAlphabets[seed % 4]);
      text += line;
      nice[0] += isNiceOld(line.substr(0, letters)) ? 1 : 0;
      nice[1] += isNiceNew(line.substr(0, letters)) ? 1 : 0;
    }
    ASSERT_EQ(kDay.solve(text), answers(nice[0], nice[1])) << text;
    if (seed < 24) ASSERT_TRUE(kDay.tellsStory(text)) << text;
  }
}

TEST(Y2015Day05, WantsLowercaseWords) {
  EXPECT_TRUE(kDay.error("abcdefgHijklmnop\n").starts_with("1:8: expected a lowercase letter"));
  EXPECT_TRUE(kDay.error("abc\n\nabc\n").starts_with("2:1: expected a lowercase letter"));
}

TEST(Y2015Day05, RecognisesItsSlips) {
  EXPECT_TRUE(kDay.blames("settee\n", 1, "0", "different vowels"));
  EXPECT_TRUE(kDay.blames("cookie\n", 1, "0", "Exactly three"));
  EXPECT_TRUE(kDay.blames("gloooms\n", 2, "1", "overlap"));
  EXPECT_TRUE(kDay.blames("gloooom\n", 2, "0", "latest showing"));
}

}  // namespace
}  // namespace puzzlescope::y2015::day05
