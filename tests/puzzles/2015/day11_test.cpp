#include <bit>

#include "support/solving.hpp"

namespace puzzlescope::y2015::day11 {
namespace {

constexpr Subject kDay{2015, 11};

bool isValid(std::string_view word) {
  unsigned pairs = 0;
  bool hasStraight = false;
  for (int i = 1; i < length(word); ++i) {
    if (word[i] == word[i - 1]) pairs |= 1U << (word[i] - 'a');
    hasStraight |= i > 1 && word[i] == word[i - 1] + 1 && word[i] == word[i - 2] + 2;
  }
  return hasStraight && std::popcount(pairs) >= 2 &&
         word.find_first_of("iol") == std::string_view::npos;
}

/// Counts up one at a time, and gives "" if that takes too long.
std::string oracle(std::string word, int patience) {
  for (; patience > 0 && !word.empty(); --patience) {
    int place = length(word) - 1;
    while (place >= 0 && word[place] == 'z') word[place--] = 'a';
    if (place < 0) return "undecided";
    ++word[place];
    if (isValid(word)) return word;
  }
  return "";
}

TEST(Y2015Day11, MatchesTheOracleOnRandomPasswords) {
  int compared = 0;
  for (int seed = 0; seed < 400; ++seed) {
    Random random(seed);
    std::string word(1, random.pick("afghmpwxz"));
    while (length(word) < 6 + seed % 5) {
      word += static_cast<char>('a' + (word.back() - 'a' + random.pick("000111125") - '0') % 26);
    }
    const Answers solved = kDay.solve(word);
    for (int part = 0; part < 2 && solved[part] != "undecided"; ++part) {
      const std::string& old = part == 0 ? word : solved[0];
      const std::string counted = oracle(old, 20'000);
      ASSERT_TRUE(counted.empty() ? isValid(solved[part]) && solved[part] > old
                                  : counted == solved[part])
          << word;
      compared += counted.empty() ? 0 : 1;
    }
    if (seed < 12) ASSERT_TRUE(kDay.tellsStory(word)) << word;
  }
  EXPECT_GT(compared, 200);
}

TEST(Y2015Day11, MatchesTheOracleOnSamples) {
  for (int seed = 1; seed <= 3; ++seed) {
    const std::string word = kDay.sample(seed).substr(0, 8);
    const std::string first = oracle(word, 20'000'000);
    EXPECT_EQ(kDay.solve(word), answers(first, oracle(first, 20'000'000)));
  }
}

TEST(Y2015Day11, SaysWhenNothingFollows) {
  EXPECT_EQ(kDay.solve("abcd"), answers("none", "none"));
  EXPECT_EQ(kDay.solve("xxyzy"), answers("xxyzz", "undecided"));
  EXPECT_EQ(kDay.solve("zzzzzzzz"), answers("undecided", "undecided"));
  for (const char* word : {"a", "abcd", "xxyzy", "zzzzzzzz"})
    EXPECT_TRUE(kDay.tellsStory(word)) << word;
}

TEST(Y2015Day11, WantsOneLowercaseWord) {
  EXPECT_TRUE(kDay.error("abCdefgh\n").starts_with("1:3:"));
  EXPECT_EQ(kDay.error(std::string(33, 'a')), "1:1: a password has at most 32 letters");
}

TEST(Y2015Day11, RecognisesItsSlips) {
  EXPECT_TRUE(kDay.blames("aabccdeh", 1, "aabccdei", "let through"));
  EXPECT_TRUE(kDay.blames("bcdrttts", 1, "bcdrtttt", "may not overlap"));
  EXPECT_TRUE(kDay.blames("bcdttats", 1, "bcdttatt", "same pair"));
  EXPECT_TRUE(kDay.blames("ccxxqghh", 1, "ccxxqghj", "steps over"));
  EXPECT_TRUE(kDay.blames("ccxxqyyz", 1, "ccxxqyza", "wraps"));
}

}  // namespace
}  // namespace puzzlescope::y2015::day11
