#include <bit>
#include <map>

#include "support/solving.hpp"

namespace puzzlescope::y2015::day17 {
namespace {

constexpr Subject kDay{2015, 17};

Answers oracle(const std::vector<int>& sizes, int litres) {
  std::map<int, int> waysByCount;
  int ways = 0;
  for (unsigned set = 0; set < 1U << sizes.size(); ++set) {
    int held = 0;
    for (int i = 0; i < length(sizes); ++i) held += (set >> i & 1) != 0 ? sizes[i] : 0;
    if (held != litres) continue;
    ++ways;
    ++waysByCount[std::popcount(set)];
  }
  return ways == 0 ? answers(0, "none") : answers(ways, waysByCount.begin()->second);
}

TEST(Y2015Day17, MatchesTheOracleOnRandomContainers) {
  for (int seed = 0; seed < 1500; ++seed) {
    Random random(seed);
    std::vector<int> sizes(random.between(1, 11));
    std::string text;
    for (int& size : sizes) append(text, "{}\n", size = random.below(14));
    const int litres = random.between(1, 35);
    const std::string settings = format("litres={}", litres);
    ASSERT_EQ(kDay.solve(text, settings), oracle(sizes, litres)) << settings << "\n" << text;
    if (seed < 30) ASSERT_TRUE(kDay.tellsStory(text, settings)) << settings << "\n" << text;
  }
}

TEST(Y2015Day17, GuessesFewerLitresForSmallContainers) {
  EXPECT_EQ(kDay.solve("13\n12\n25\n6\n6\n"), answers(3, 1));
}

TEST(Y2015Day17, CountsUpTo128Bits) {
  std::string ones;
  for (int i = 0; i < 100; ++i) ones += "1\n";
  const char* const half = "100891344545564193334812497256";
  EXPECT_EQ(kDay.solve(ones, "litres=50"), answers(half, half));
  EXPECT_EQ(kDay.solve(ones + ones + ones + "150\n"), answers("undecided", 1));
}

TEST(Y2015Day17, RefusesBadInput) {
  EXPECT_TRUE(kDay.error("12\n-3\n").starts_with("2:1: expected"));
  EXPECT_TRUE(kDay.error("12\n3 4\n").starts_with("2:2: expected"));
}

TEST(Y2015Day17, RecognisesItsSlips) {
  const char* const text = "75\n75\n75\n75\n100\n50\n";
  EXPECT_TRUE(kDay.blames(text, 1, "1", "merged"));
  EXPECT_TRUE(kDay.blames(text, 1, "12", "used again"));
  EXPECT_TRUE(kDay.blames(text, 2, "2", "This is the fewest"));
}

TEST(Y2015Day17, CountsThirtyContainersAsItDoesMore) {
  for (int seed = 0; seed < 200; ++seed) {
    Random random(seed);
    const int lowest = seed % 2;
    std::string text;
    for (int i = 0; i < 30; ++i) append(text, "{}\n", random.between(lowest, 1 + seed % 5));
    for (const int litres : {1, 15, 30, random.between(2, 80)}) {
      const std::string settings = format("litres={}", litres);
      ASSERT_EQ(kDay.solve(text, settings), kDay.solve(text + "999\n", settings)) << text;
    }
  }
}

}  // namespace
}  // namespace puzzlescope::y2015::day17
