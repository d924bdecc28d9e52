#include <cstdlib>

#include "grid/flood.hpp"
#include "puzzles/2024/day20_race_condition/solver.hpp"
#include "support/solving.hpp"

namespace puzzlescope::y2024::day20 {
namespace {

constexpr Subject kDay{2024, 20};

/// Tries every pair of tiles.
std::string oracle(const std::string& text, int longest, int leastSaving) {
  const PreparedText prepared(text);
  const Maze track = parseMaze(prepared.view());
  const auto isTrack = [&](Point /*from*/, Point to) { return track.tiles[to] != '#'; };
  const Flood out = flood(track.tiles, track.start, isTrack);
  const Flood back = flood(track.tiles, track.end, isTrack);
  if (out.distance[track.end] < 0) return "none";
  int cheats = 0;
  for (const Point from : out.order) {
    for (const Point to : back.order) {
      const int steps = std::abs(from.x - to.x) + std::abs(from.y - to.y);
      const int time = out.distance[from] + steps + back.distance[to];
      cheats += steps <= longest && out.distance[track.end] - time >= leastSaving ? 1 : 0;
    }
  }
  return format("{}", cheats);
}

TEST(Y2024Day20, MatchesTheOracleOnRandomMaps) {
  for (int seed = 0; seed < 1500; ++seed) {
    Random random(seed);
    const Extent extent{random.between(2, 14), random.between(1, 14)};
    std::string text = randomGrid(random, extent, "#..");
    const std::vector<int> cells = random.permutation(extent.area());
    for (const int i : {0, 1}) text[cells[i] + cells[i] / extent.width] = "SE"[i];
    const int longest = seed % 10 == 0 ? 200 : random.between(1, 9);
    const int saving = random.between(1, 4);
    const std::string settings = format("cheat={} saving={}", longest, saving);
    ASSERT_EQ(kDay.solve(text, settings),
              answers(oracle(text, 2, saving), oracle(text, longest, saving)))
        << settings << "\n"
        << text;
    if (seed < 30) ASSERT_TRUE(kDay.tellsStory(text, settings)) << settings << "\n" << text;
  }
}

TEST(Y2024Day20, TimesPass16Bits) {
  // A hairpin. Crossing the wall in column x saves twice the distance to the bend.
  const std::string lane(19'999, '.');
  const std::string text = "S" + lane + "\n" + std::string(19'999, '#') + ".\nE" + lane + "\n";
  EXPECT_EQ(kDay.solve(text)[0], "19950");
}

TEST(Y2024Day20, GivesUpOnTooManyCheats) {
  EXPECT_EQ(kDay.solve(kDay.sample(1, 10), "cheat=1000")[1], "undecided");
}

TEST(Y2024Day20, WantsOneStartAndOneEnd) {
  EXPECT_EQ(kDay.error("S..\n"), "1:1: the map has no end (E)");
}

TEST(Y2024Day20, RecognisesItsSlips) {
  const std::string text = "S......\n######.\nE......\n";
  EXPECT_TRUE(kDay.blames(text, 1, oracle(text, 2, 7), "above the threshold", "saving=6"));
  EXPECT_TRUE(kDay.blames(text, 1, oracle(text, 2, 4), "as free", "saving=6"));
  EXPECT_TRUE(kDay.blames(text, 2, oracle(text, 3, 6), "one step short", "saving=6 cheat=4"));
  EXPECT_TRUE(kDay.blames(text, 2, "4", "full length", "saving=6 cheat=4"));
}

}  // namespace
}  // namespace puzzlescope::y2024::day20
