#include <algorithm>

#include "puzzles/2015/day18_like_a_gif_for_your_yard/solver.hpp"
#include "support/solving.hpp"

namespace puzzlescope::y2015::day18 {
namespace {

constexpr Subject kDay{2015, 18};

auto oracle(std::string text, Extent extent, int steps, bool stuck) {
  const auto lightCorners = [&] {
    for (const int y : {0, extent.height - 1}) {
      for (const int x : {0, extent.width - 1}) text[y * (extent.width + 1) + x] = '#';
    }
  };
  if (stuck) lightCorners();
  for (int step = 0; step < steps; ++step) {
    const std::string before = text;
    const TextGrid grid{extent, before.data()};
    for (int index = 0; index < extent.area(); ++index) {
      const Point light = extent.pointAt(index);
      const auto around =
          std::ranges::count_if(kAround, [&](Point to) { return grid.at(light + to, '.') == '#'; });
      text[grid.offsetOf(light)] = around == 3 || (around == 2 && grid[light] == '#') ? '#' : '.';
    }
    if (stuck) lightCorners();
  }
  return std::ranges::count(text, '#');
}

TEST(Y2015Day18, MatchesTheOracleOnRandomGrids) {
  for (int seed = 0; seed < 400; ++seed) {
    Random random(seed);
    const Extent extent{random.between(1, seed % 4 == 0 ? 130 : 20),
                        random.between(1, seed % 5 == 0 ? 42 : 26)};
    const std::string text = randomGrid(random, extent, "#..");
    const int steps = random.below(seed % 8 == 0 ? 70 : 8);
    const std::string settings = format("steps={}", steps);
    ASSERT_EQ(kDay.solve(text, settings),
              answers(oracle(text, extent, steps, false), oracle(text, extent, steps, true)))
        << settings << "\n"
        << text;
    if (seed < 20) ASSERT_TRUE(kDay.tellsStory(text, settings)) << settings << "\n" << text;
  }
}

TEST(Y2015Day18, GivesUpOnTooManySteps) {
  EXPECT_EQ(kDay.solve(kDay.sample(1, 10), "steps=1000000"), answers("undecided", "undecided"));
}

TEST(Y2015Day18, WantsLights) { EXPECT_TRUE(kDay.error("#.\n.O\n").starts_with("2:2: expected")); }

TEST(Y2015Day18, RecognisesItsSlips) {
  EXPECT_TRUE(kDay.blames("###\n", 1, "0", "in place", "steps=1"));
  EXPECT_TRUE(kDay.blames(".###.\n.....\n.....\n.....\n", 1, "3", "wraps round", "steps=1"));
  EXPECT_TRUE(kDay.blames(".#..\n#...\n....\n....\n", 2, "4", "after the first step", "steps=1"));
  EXPECT_TRUE(kDay.blames("....\n....\n....\n....\n", 2, "0", "after the last", "steps=1"));
}

}  // namespace
}  // namespace puzzlescope::y2015::day18
