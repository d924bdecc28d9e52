#include <set>
#include <tuple>

#include "grid/flood.hpp"
#include "grid/text_grid.hpp"
#include "support/solving.hpp"

namespace puzzlescope::y2024::day12 {
namespace {

constexpr Subject kDay{2024, 12};

/// Floods each region, lists its fences, and counts those that continue no other.
Answers oracle(const std::string& text) {
  const PreparedText prepared(text);
  const TextGrid plants = parseGrid(prepared.view(), kLetters, "");
  Grid<char> seen(plants, 0);
  std::array<std::int64_t, 2> totals{};
  for (int index = 0; index < plants.area(); ++index) {
    if (seen.cells[index] != 0) continue;
    const Flood region = flood(plants, plants.pointAt(index),
                               [&](Point from, Point to) { return plants[from] == plants[to]; });
    std::set<std::tuple<int, int, int>> fences;
    for (const Point plot : region.order) {
      seen[plot] = 1;
      for (int side = 0; side < 4; ++side) {
        if (plants.at(plot + kSteps[side], ' ') != plants[plot])
          fences.emplace(plot.x, plot.y, side);
      }
    }
    for (const auto& [x, y, side] : fences) {
      totals[0] += length(region.order);
      if (!fences.contains({x + side % 2, y + 1 - side % 2, side}))
        totals[1] += length(region.order);
    }
  }
  return answers(totals[0], totals[1]);
}

TEST(Y2024Day12, MatchesTheOracleOnRandomGardens) {
  const std::array plants{"AB", "AAAAB", "ABCz", "A"};
  for (int seed = 0; seed < 600; ++seed) {
    Random random(seed);
    const Extent extent{random.between(1, seed % 5 == 0 ? 140 : 12), random.between(1, 9)};
    const std::string text = randomGrid(random, extent, plants[seed % 4]);
    ASSERT_EQ(kDay.solve(text), oracle(text)) << text;
    if (seed < 24) ASSERT_TRUE(kDay.tellsStory(text)) << text;
  }
}

TEST(Y2024Day12, MatchesTheOracleOnASample) {
  EXPECT_EQ(kDay.solve(kDay.sample(1)), oracle(kDay.sample(1)));
}

TEST(Y2024Day12, PricesPass32Bits) {
  Random random(0);
  EXPECT_EQ(kDay.solve(randomGrid(random, {100'000, 1}, "A")), answers(20'000'200'000, 400'000));
}

TEST(Y2024Day12, WantsLetters) { EXPECT_TRUE(kDay.error("AB\nA.\n").starts_with("2:2: expected")); }

TEST(Y2024Day12, RecognisesItsSlips) {
  EXPECT_TRUE(kDay.blames("ABA\n", 1, "20", "as one region"));
  EXPECT_TRUE(kDay.blames("ABA\n", 2, "20", "as one region"));
  EXPECT_TRUE(kDay.blames("AAA\nABA\nAAA\n", 1, "100", "holes"));
  EXPECT_TRUE(kDay.blames("AAA\nABA\nAAA\n", 2, "36", "holes"));
  EXPECT_TRUE(kDay.blames("AAB\nAAB\n", 1, "12", "edge of the map"));
  EXPECT_TRUE(kDay.blames("AAB\nAAB\n", 2, "6", "edge of the map"));
  EXPECT_TRUE(kDay.blames("TTTT\nTUTT\nTTVT\nTTTT\n", 2, "148", "diagonally"));
}

}  // namespace
}  // namespace puzzlescope::y2024::day12
