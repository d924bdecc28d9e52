#include <algorithm>

#include "support/solving.hpp"

namespace puzzlescope::y2015::day06 {
namespace {

constexpr Subject kDay{2015, 6};

/// Writes random instructions within a part of the grid, and follows them light by light.
Answers randomCase(Random& random, Point origin, Extent extent, int lines, std::string& text) {
  Grid<int> lit(extent, 0);
  Grid<int> brightness(extent, 0);
  for (; lines > 0; --lines) {
    const Point a = extent.pointAt(random.below(extent.area()));
    const Point b = extent.pointAt(random.below(extent.area()));
    const int action = random.below(3);
    append(text, "{} {} through {}\n", std::array{"turn off", "turn on", "toggle"}[action],
           origin + a, origin + b);
    for (int y = std::min(a.y, b.y); y <= std::max(a.y, b.y); ++y) {
      for (int x = std::min(a.x, b.x); x <= std::max(a.x, b.x); ++x) {
        lit[{x, y}] = action == 2 ? 1 - lit[{x, y}] : action;
        brightness[{x, y}] = std::max(brightness[{x, y}] + (action == 0 ? -1 : action), 0);
      }
    }
  }
  std::array<int, 2> totals{};
  for (int i = 0; i < extent.area(); ++i) {
    totals[0] += lit.cells[i];
    totals[1] += brightness.cells[i];
  }
  return answers(totals[0], totals[1]);
}

TEST(Y2015Day06, MatchesTheOracleOnRandomInstructions) {
  for (int seed = 0; seed < 400; ++seed) {
    Random random(seed);
    const Extent extent{random.between(1, 60), random.between(1, 20)};
    const Point origin = seed < 200 ? Point{} : Point{1000 - extent.width, 1000 - extent.height};
    std::string text;
    const Answers expected = randomCase(random, origin, extent, random.between(1, 60), text);
    ASSERT_EQ(kDay.solve(text), expected) << text;
    if (seed < 20) ASSERT_TRUE(kDay.tellsStory(text)) << text;
  }
}

TEST(Y2015Day06, MatchesTheOracleWhenEveryRowOrColumnIsAnEdge) {
  for (const Extent extent : {Extent{1000, 2}, Extent{2, 1000}}) {
    Random random(1);
    std::string text;
    const Answers expected = randomCase(random, {}, extent, 6000, text);
    EXPECT_EQ(kDay.solve(text), expected);
  }
}

TEST(Y2015Day06, SumsPastThirtyTwoBits) {
  std::string text;
  for (int line = 0; line < 20'001; ++line) text += "toggle 0,0 through 999,999\n";
  EXPECT_EQ(kDay.solve(text), answers(1'000'000, 40'002'000'000));
}

TEST(Y2015Day06, RefusesBadInstructions) {
  EXPECT_TRUE(kDay.error("turn up 0,0 through 1,1\n").starts_with("1:1: expected turn on"));
  EXPECT_TRUE(kDay.error("toggle 0,0 through 1000,1\n").starts_with("1:20:"));
}

TEST(Y2015Day06, RecognisesItsSlips) {
  EXPECT_TRUE(kDay.blames("turn on 0,0 through 3,2\n", 1, "6", "Both corners"));
  EXPECT_TRUE(
      kDay.blames("toggle 0,0 through 3,2\ntoggle 0,0 through 1,1\n", 1, "12", "only turns"));
  EXPECT_TRUE(kDay.blames("toggle 0,0 through 3,2\n", 2, "12", "It adds 2"));
  EXPECT_TRUE(
      kDay.blames("turn off 0,0 through 1,1\ntoggle 0,0 through 3,2\n", 2, "20", "below zero"));
}

TEST(Y2015Day06, LeavesOutManyRectanglesOfOneRow) {
  Text text;
  text("turn on 0,0 through 3,999\n");
  for (int i = 0; i < 2000; ++i) text("toggle 0,{} through 4,{}\n", i % 1000, i % 1000);
  EXPECT_TRUE(kDay.blames(text, 1, "2997", "Both corners"));
  EXPECT_TRUE(kDay.blames("toggle 1,1 through 3,1\n", 1, "0", "Both corners"));
}

}  // namespace
}  // namespace puzzlescope::y2015::day06
