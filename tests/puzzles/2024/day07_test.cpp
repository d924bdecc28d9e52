#include <algorithm>

#include "support/solving.hpp"

namespace puzzlescope::y2024::day07 {
namespace {

constexpr Subject kDay{2024, 7};

/// Every value that the terms can make, left to right.
std::vector<std::int64_t> results(const std::vector<int>& terms, bool joins) {
  std::vector<std::int64_t> values{terms[0]};
  for (int i = 1; i < length(terms); ++i) {
    std::vector<std::int64_t> next;
    for (const std::int64_t value : values) {
      next.push_back(value + terms[i]);
      next.push_back(value * terms[i]);
      if (joins) next.push_back(std::stoll(format("{}{}", value, terms[i])));
    }
    values = next;
  }
  return values;
}

TEST(Y2024Day07, MatchesTheOracleOnRandomEquations) {
  for (int seed = 0; seed < 1500; ++seed) {
    Random random(seed);
    std::string text;
    std::array<std::int64_t, 2> sums{};
    for (int line = random.between(1, 4); line > 0; --line) {
      std::vector<int> terms(random.between(1, 6));
      const int most = std::array{3, 12, 120, 999}[random.below(4)];
      for (int& term : terms) term = random.between(seed % 3 == 0 ? 0 : 1, most);
      const std::vector<std::int64_t> all = results(terms, true);
      std::int64_t target = all[random.below(length(all))];
      if (random.percent(40)) target = std::max<std::int64_t>(target + random.between(-2, 2), 0);
      if (std::ranges::count(results(terms, false), target) > 0) sums[0] += target;
      if (std::ranges::count(all, target) > 0) sums[1] += target;
      append(text, "{}:", target);
      for (const int term : terms) append(text, " {}", term);
      text += '\n';
    }
    ASSERT_EQ(kDay.solve(text), answers(sums[0], sums[1])) << text;
    if (seed < 40) ASSERT_TRUE(kDay.tellsStory(text)) << text;
  }
}

TEST(Y2024Day07, SolvesSamplesAlikeByBothMethods) {
  const std::string sample = kDay.sample(1);
  EXPECT_EQ(kDay.solve(sample), kDay.solve(sample + "0: 0\n"));
}

TEST(Y2024Day07, SumsPast64Bits) {
  const std::string line = "9223372036854775807: 922337203685477580 7\n";
  EXPECT_EQ(kDay.solve(line + line + line), answers(0, "27670116110564327421"));
}

TEST(Y2024Day07, MergesTheBranchesOfLongEquations) {
  for (const int terms : {25, 300}) {
    std::string text = format("{}:", terms - 1);
    for (int i = 0; i < terms; ++i) text += " 1";
    EXPECT_EQ(kDay.solve(text), answers(terms - 1, terms - 1));
    EXPECT_TRUE(kDay.tellsStory(text));
  }
}

TEST(Y2024Day07, RefusesBadInput) {
  EXPECT_TRUE(kDay.error("12: 3 4\n12 3 4\n").starts_with("2:3: expected"));
  EXPECT_TRUE(kDay.error("12: 3 -4\n").starts_with("1:7: expected"));
}

TEST(Y2024Day07, RecognisesItsSlips) {
  EXPECT_TRUE(kDay.blames("24: 4 6\n24: 20 4\n", 1, "24", "keyed by target"));
  EXPECT_TRUE(kDay.blames("12: 2 6 5\n", 1, "12", "Every term"));
  EXPECT_TRUE(kDay.blames("12: 5 2 6\n", 1, "12", "starts at 0"));
  EXPECT_TRUE(kDay.blames("24: 4 6\n46: 4 6\n", 2, "46", "need a join"));
}

}  // namespace
}  // namespace puzzlescope::y2024::day07
