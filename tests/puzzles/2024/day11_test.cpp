#include <map>

#include "puzzle/catalogue.hpp"
#include "support/solving.hpp"

namespace puzzlescope::y2024::day11 {
namespace {

constexpr Subject kDay{2024, 11};

UInt128 oracle(const std::vector<std::uint64_t>& stones, int blinks) {
  std::map<UInt128, UInt128> counts;
  for (const std::uint64_t stone : stones) ++counts[stone];
  for (int blink = 0; blink < blinks; ++blink) {
    std::map<UInt128, UInt128> next;
    for (const auto& [number, count] : counts) {
      const std::string digits = format("{}", number);
      if (digits.size() % 2 == 0) {
        next[std::stoull(digits.substr(0, digits.size() / 2))] += count;
        next[std::stoull(digits.substr(digits.size() / 2))] += count;
      } else {
        next[number == 0 ? 1 : number * 2024] += count;
      }
    }
    counts = next;
  }
  UInt128 total = 0;
  for (const auto& [number, count] : counts) total += count;
  return total;
}

std::string textOf(const std::vector<std::uint64_t>& stones) {
  std::string text;
  for (const std::uint64_t stone : stones) append(text, text.empty() ? "{}" : " {}", stone);
  return text;
}

std::vector<std::uint64_t> randomStones(Random& random, int count, int mostDigits) {
  std::vector<std::uint64_t> stones(count);
  for (std::uint64_t& stone : stones) {
    stone = std::stoull(randomGrid(random, {random.between(1, mostDigits), 1}, "0012345678999"));
  }
  return stones;
}

TEST(Y2024Day11, MatchesTheOracleOnRandomRows) {
  for (int seed = 0; seed < 200; ++seed) {
    Random random(seed);
    const auto stones = randomStones(random, random.between(1, 4), 18);
    const int few = random.below(8);
    const int many = random.below(20);
    const std::string settings = format("blinks1={} blinks2={}", few, many);
    ASSERT_EQ(kDay.solve(textOf(stones), settings),
              answers(oracle(stones, few), oracle(stones, many)))
        << textOf(stones) << " " << settings;
    if (seed < 24) ASSERT_TRUE(kDay.tellsStory(textOf(stones), settings)) << seed;
  }
}

TEST(Y2024Day11, CountsPast64Bits) {
  const std::vector<std::uint64_t> stones{0, 7, 2024};
  for (const int blinks : {75, 103, 104, 105, 106, 107, 150}) {
    EXPECT_EQ(kDay.solve(textOf(stones), format("blinks2={}", blinks)),
              answers(oracle(stones, 25), oracle(stones, blinks)));
  }
}

TEST(Y2024Day11, CountsALongRow) {
  Random random(1);
  const auto stones = randomStones(random, 5000, 3);
  EXPECT_EQ(kDay.solve(textOf(stones), "blinks1=3 blinks2=9"),
            answers(oracle(stones, 3), oracle(stones, 9)));
  EXPECT_TRUE(kDay.tellsStory(textOf(stones), "blinks1=3 blinks2=9"));
}

TEST(Y2024Day11, WantsOneLineOfNumbers) {
  EXPECT_TRUE(kDay.error("1 2\n3\n").starts_with("2:1:"));
  EXPECT_TRUE(kDay.error("1 -2\n").starts_with("1:3:"));
  EXPECT_TRUE(kDay.error("1 1000000000000000000\n").starts_with("1:3:"));
}

TEST(Y2024Day11, RecognisesItsSlips) {
  const auto after = [](int blinks) { return format("{}", oracle({7, 7}, blinks)); };
  EXPECT_TRUE(kDay.blames("7 7", 1, after(24), "too few"));
  EXPECT_TRUE(kDay.blames("7 7", 2, after(76), "too many"));
  EXPECT_TRUE(kDay.blames("7 7", 2, after(100), "carries on"));
  EXPECT_TRUE(kDay.blames("7 7", 1, format("{}", oracle({7}, 25)), "repeated"));
  EXPECT_TRUE(kDay.blames("2024", 1, "3", "different numbers", "blinks1=2"));
}

TEST(Y2024Day11, CountsARowOfSeveralBatches) {
  Random random(2);
  const auto stones = randomStones(random, 70'000, 2);
  EXPECT_EQ(kDay.solve(textOf(stones), "blinks1=0 blinks2=6"),
            answers(stones.size(), oracle(stones, 6)));
}

TEST(Y2024Day11, TellsApartNumbersThatShareTheirLow64Bits) {
  const std::uint64_t large = 18'228'007'977'973'873;
  const std::vector<std::uint64_t> stones{large, large * 2024};  // wraps to a small number
  EXPECT_EQ(kDay.solve(textOf(stones), "blinks2=30"),
            answers(oracle(stones, 25), oracle(stones, 30)));
}

TEST(Y2024Day11, LeavesOtherListsOfNumbersOpen) {
  const auto fit = [](const char* text) {
    return findPuzzle(2024, 11).judgeFit(PreparedText(text).view());
  };
  EXPECT_EQ(fit("11 12 14 15 17 20 21 23"), Fit::kPossible);
  EXPECT_EQ(fit("30412   77105"), Fit::kPossible);
  EXPECT_EQ(fit("304 12"), Fit::kLikely);
}

}  // namespace
}  // namespace puzzlescope::y2024::day11
