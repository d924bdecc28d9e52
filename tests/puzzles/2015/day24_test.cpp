#include <algorithm>
#include <bit>

#include "support/solving.hpp"

namespace puzzlescope::y2015::day24 {
namespace {

constexpr Subject kDay{2015, 24};

/// Works through every set of packages.
std::string oracle(const std::vector<int>& weights, int compartments) {
  const unsigned all = (1U << weights.size()) - 1;
  std::vector<int> sums(all + 1);
  std::vector<std::int64_t> products(all + 1, 1);
  for (unsigned set = 1; set <= all; ++set) {
    sums[set] = sums[set & (set - 1)] + weights[std::countr_zero(set)];
    products[set] = products[set & (set - 1)] * weights[std::countr_zero(set)];
  }
  std::vector<unsigned> shares;
  std::vector<bool> splits(all + 1);
  splits[0] = true;
  for (unsigned set = 1; set <= all; ++set) {
    if (sums[set] * compartments == sums[all]) shares.push_back(set);
    for (const unsigned share : shares) {
      if ((share & ~set) == 0 && splits[set ^ share]) splits[set] = true;
    }
  }
  std::vector<std::pair<int, std::int64_t>> fronts;
  for (const unsigned share : shares) {
    if (splits[all ^ share]) fronts.emplace_back(std::popcount(share), products[share]);
  }
  return fronts.empty() ? "none" : format("{}", std::ranges::min(fronts).second);
}

TEST(Y2015Day24, MatchesTheOracleOnRandomPackages) {
  for (int seed = 0; seed < 2000; ++seed) {
    Random random(seed);
    std::vector<int> weights(random.between(1, 11));
    int total = 0;
    for (int& weight : weights) total += weight = random.between(1, seed % 2 == 0 ? 6 : 22);
    if (seed % 10 != 0) weights[0] += 11 - (total + 11) % 12;
    std::string text;
    for (const int weight : weights) append(text, "{}\n", weight);
    ASSERT_EQ(kDay.solve(text), answers(oracle(weights, 3), oracle(weights, 4))) << text;
    if (seed < 40) ASSERT_TRUE(kDay.tellsStory(text)) << text;
  }
}

TEST(Y2015Day24, MultipliesPast128Bits) {
  std::string text;
  for (int i = 0; i < 24; ++i) text += "1000000000\n";
  EXPECT_EQ(kDay.solve(text), answers("1" + std::string(72, '0'), "1" + std::string(54, '0')));
}

TEST(Y2015Day24, SeesThatEvenWeightsCannotMakeAnOddShare) {
  std::string text;
  for (int i = 1; i <= 45; ++i) append(text, "{}\n", i * 2);
  // The total is 2076, whose quarter is odd.
  EXPECT_EQ(kDay.solve(text + "6\n")[1], "none");
}

TEST(Y2015Day24, RefusesBadInput) {
  EXPECT_EQ(kDay.error("3\n0\n3\n"), "2:1: each number must be at least 1");
  EXPECT_TRUE(kDay.error("3\nx\n").starts_with("2:1: expected"));
}

TEST(Y2015Day24, RecognisesItsSlips) {
  EXPECT_TRUE(kDay.blames("2\n3\n5\n9\n10\n14\n17\n22\n23\n24\n", 1, "816", "never checked"));
  EXPECT_TRUE(kDay.blames("3\n4\n5\n6\n10\n13\n17\n19\n22\n", 1, "663", "first small group"));
  EXPECT_TRUE(kDay.blames("12\n15\n16\n17\n18\n20\n21\n22\n24\n", 1, "5760", "heaviest packages"));
  EXPECT_TRUE(kDay.blames("1\n2\n3\n4\n6\n8\n21\n22\n23\n", 1, "138", "any size"));
}

}  // namespace
}  // namespace puzzlescope::y2015::day24
