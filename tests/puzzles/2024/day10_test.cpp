#include <cstdlib>

#include "puzzles/2024/day10_hoof_it/climb.hpp"
#include "support/solving.hpp"

namespace puzzlescope::y2024::day10 {
namespace {

constexpr Subject kDay{2024, 10};

Answers oracle(const std::string& text) {
  const PreparedText prepared(text);
  const TextGrid map = parse(prepared.view());
  int score = 0;
  int rating = 0;
  for (const int head : listTrailheads(map)) {
    for (const Stop& stop : climbFrom(map, map.pointOfOffset(head))) {
      if (map[stop.cell] != '9') continue;
      ++score;
      rating += stop.ways;
    }
  }
  return answers(score, rating);
}

/// Slopes that rise from a few trailheads, with some noise.
std::string randomHills(Random& random) {
  const Extent extent{random.between(1, 30), random.between(1, 30)};
  std::string text = randomGrid(random, extent, "0123456789.");
  const Point one = extent.pointAt(random.below(extent.area()));
  const Point other = extent.pointAt(random.below(extent.area()));
  const int noise = random.below(20);
  for (int index = 0; index < extent.area(); ++index) {
    const Point cell = extent.pointAt(index);
    const auto from = [&](Point head) {
      return std::abs(cell.x - head.x) + std::abs(cell.y - head.y);
    };
    const int wave = std::abs((std::min(from(one), from(other)) + 9) % 18 - 9);
    if (!random.percent(noise)) text[index + cell.y] = static_cast<char>('0' + wave);
  }
  return text;
}

TEST(Y2024Day10, MatchesTheOracleOnRandomHills) {
  for (int seed = 0; seed < 600; ++seed) {
    Random random(seed);
    const std::string text = randomHills(random);
    ASSERT_EQ(kDay.solve(text), oracle(text)) << text;
    if (seed < 15) ASSERT_TRUE(kDay.tellsStory(text)) << text;
  }
}

TEST(Y2024Day10, MatchesTheOracleOnSamples) {
  for (int seed = 1; seed <= 3; ++seed) {
    EXPECT_EQ(kDay.solve(kDay.sample(seed)), oracle(kDay.sample(seed)));
  }
}

TEST(Y2024Day10, WantsHeights) { EXPECT_TRUE(kDay.error("01\n2x\n").starts_with("2:2: expected")); }

TEST(Y2024Day10, RecognisesItsSlips) {
  const char* const slope = "012345\n123456\n234567\n345678\n456789\n";
  EXPECT_TRUE(kDay.blames(slope, 1, "126", "Every trail"));
  EXPECT_TRUE(kDay.blames(slope, 2, "1", "still marked visited"));
  EXPECT_TRUE(kDay.blames("0123456789876543210\n", 1, "1", "One visited set"));
  EXPECT_TRUE(kDay.blames("0987654321\n", 1, "1", "wrap round"));
  EXPECT_TRUE(kDay.blames("01234.....\n.....56789\n", 2, "1", "Diagonal"));
}

}  // namespace
}  // namespace puzzlescope::y2024::day10
