#include <algorithm>

#include "grid/flood.hpp"
#include "support/solving.hpp"

namespace puzzlescope::y2024::day18 {
namespace {

constexpr Subject kDay{2024, 18};

/// Searches afresh after every byte.
Answers oracle(const std::vector<Point>& bytes, int size, int batch) {
  Answers found{"none", "none"};
  Grid<char> shut({size, size}, 0);
  for (int fallen = 0; fallen <= length(bytes); ++fallen) {
    if (fallen > 0) shut[bytes[fallen - 1]] = 1;
    const int steps = flood(shut, {}, [&](Point /*from*/, Point to) {
                        return shut[to] == 0;
                      }).distance.cells.back();
    if (steps < 0 || shut.cells[0] != 0) return {found[0], format("{}", bytes[fallen - 1])};
    if (fallen == std::min(batch, length(bytes))) found[0] = format("{}", steps);
  }
  return found;
}

TEST(Y2024Day18, MatchesTheOracleOnRandomFalls) {
  for (int seed = 0; seed < 600; ++seed) {
    Random random(seed);
    const int size = seed % 150 == 149 ? 120 : random.between(1, 14);
    std::vector<Point> bytes(random.between(1, std::min(size * size, 100)));
    std::string text;
    for (Point& byte : bytes) {
      byte = {random.below(size), random.below(size)};
      append(text, "{}\n", byte);
    }
    const int batch = random.below(length(bytes) + 2);
    const std::string settings = format("size={} bytes={}", size, batch);
    ASSERT_EQ(kDay.solve(text, settings), oracle(bytes, size, batch)) << settings << "\n" << text;
    if (seed < 40) ASSERT_TRUE(kDay.tellsStory(text, settings)) << settings << "\n" << text;
  }
}

TEST(Y2024Day18, GuessesTheSize) {
  EXPECT_EQ(kDay.solve("1,1\n"), answers(12, "none"));
  EXPECT_EQ(kDay.solve("1,1\n", "size=71"), answers(140, "none"));
  EXPECT_EQ(kDay.solve("1,7\n"), answers(140, "none"));
  EXPECT_EQ(kDay.solve(kDay.sample(1, 4)), kDay.solve(kDay.sample(1, 4), "size=143"));
}

TEST(Y2024Day18, SamplesForceADetour) {
  for (int seed = 1; seed <= 5; ++seed) EXPECT_GT(std::stoi(kDay.solve(kDay.sample(seed))[0]), 140);
}

TEST(Y2024Day18, RefusesBytesOutsideTheSpace) {
  EXPECT_EQ(kDay.error("1,2\n3,71\n"),
            "2:3: 71 is outside the memory space, which runs from 0 to 70; for a larger one, set "
            "its size");
  EXPECT_TRUE(kDay.error("1,2\n5000,1\n").starts_with("2:1: 5000 is outside the largest"));
  EXPECT_TRUE(kDay.error("1,2\n5,0\n", "size=5").starts_with("2:1: 5 is outside"));
  EXPECT_NE(kDay.error(kDay.sample(1) + "71,71\n"), "");
}

TEST(Y2024Day18, RefusesMalformedLines) {
  for (const char* line :
       {"1\n", "1,\n", ",1\n", "1,2,3\n", "1,2,3,4\n", "1;2\n", "1,-2\n", "\n1,2\n"}) {
    EXPECT_TRUE(kDay.error(std::string("10,20\n") + line).starts_with("2:")) << line;
  }
}

TEST(Y2024Day18, RecognisesItsSlips) {
  const char* const text = "1,0\n1,1\n1,2\n1,3\n3,4\n3,3\n3,2\n3,1\n4,2\n0,4\n";
  EXPECT_TRUE(kDay.blames(text, 1, "14", "too few", "size=5 bytes=8"));
  EXPECT_TRUE(kDay.blames(text, 1, "16", "too many", "size=5 bytes=7"));
  EXPECT_TRUE(kDay.blames(text, 1, "17", "cells are counted", "size=5 bytes=8"));
  EXPECT_TRUE(kDay.blames(text, 1, "6", "too small", "size=5 bytes=2"));
  EXPECT_TRUE(kDay.blames(text, 2, "1,3", "too small", "size=5"));
  EXPECT_TRUE(kDay.blames(text, 2, "2,4", "swapped", "size=5"));
  EXPECT_TRUE(kDay.blames(text, 2, "3,1", "byte before", "size=5"));
  EXPECT_TRUE(kDay.blames(text, 2, "0,4", "byte after", "size=5"));
  EXPECT_TRUE(kDay.blames(text, 2, "8", "place in the list", "size=5"));
  EXPECT_TRUE(kDay.blames(text, 2, "9", "place in the list", "size=5"));
}

}  // namespace
}  // namespace puzzlescope::y2024::day18
