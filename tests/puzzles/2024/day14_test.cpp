#include <numeric>

#include "grid/flood.hpp"
#include "puzzles/2024/day14_restroom_redoubt/solver.hpp"
#include "support/solving.hpp"

namespace puzzlescope::y2024::day14 {
namespace {

constexpr Subject kDay{2024, 14};

Point wrapped(Point tile, Extent room) {
  return {floorMod(tile.x, room.width), floorMod(tile.y, room.height)};
}

bool mostAreGrouped(const std::vector<Point>& tiles, Extent room) {
  Grid<int> robots(room, 0);
  for (const Point tile : tiles) ++robots[tile];
  int grouped = 0;
  for (const Point tile : tiles) {
    if (robots[tile] == 0) continue;
    const auto group = flood(room, tile, [&](Point, Point to) { return robots[to] > 0; }).order;
    for (const Point member : group) {
      if (group.size() >= 20) grouped += robots[member];
      robots[member] = 0;
    }
  }
  return grouped * 2 > length(tiles);
}

Answers oracle(const std::vector<Robot>& robots, Extent room, int seconds) {
  std::array<std::int64_t, 4> quadrants{};
  for (const auto& [start, velocity] : robots) {
    const auto [x, y] = wrapped(start + velocity * seconds, room);
    const bool left = x < room.width / 2;
    const bool top = y < room.height / 2;
    if ((left || x >= (room.width + 1) / 2) && (top || y >= (room.height + 1) / 2)) {
      ++quadrants[(left ? 1 : 0) + (top ? 2 : 0)];
    }
  }
  std::string picture = "none";
  std::int64_t least = INT64_MAX;
  for (int second = 0; second < std::lcm(room.width, room.height); ++second) {
    std::vector<Point> tiles;
    Point sum;
    std::int64_t squares = 0;
    for (const auto& [start, velocity] : robots) {
      const Point tile = tiles.emplace_back(wrapped(start + velocity * second, room));
      sum = sum + tile;
      squares += tile.x * tile.x + tile.y * tile.y;
    }
    const std::int64_t spread = squares * length(tiles) - sum.x * sum.x - sum.y * sum.y;
    if (spread >= least || !mostAreGrouped(tiles, room)) continue;
    least = spread;
    picture = format("{}", second);
  }
  return answers(quadrants[0] * quadrants[1] * quadrants[2] * quadrants[3], picture);
}

TEST(Y2024Day14, MatchesTheOracleOnRandomRooms) {
  for (int seed = 0; seed < 250; ++seed) {
    Random random(seed);
    const Extent room{random.between(1, 14), random.between(1, 14)};
    const int planted = random.percent(50) ? random.below(200) : -1;
    const int speed = random.percent(20) ? 1 : 30;
    std::vector<Robot> robots(random.between(1, seed % 25 == 0 ? 600 : 60));
    Text text;
    for (int i = 0; i < length(robots); ++i) {
      const Point velocity{random.between(-speed, speed), random.between(-speed, speed)};
      const Point tile =
          planted >= 0 ? Point{i % 6, i / 6} : room.pointAt(random.below(room.area()));
      robots[i] = {wrapped(tile - velocity * planted, room), velocity};
      text("p={} v={}\n", robots[i].start, velocity);
    }
    const int seconds = random.below(300);
    const std::string settings =
        format("width={} height={} seconds={}", room.width, room.height, seconds);
    ASSERT_EQ(kDay.solve(text, settings), oracle(robots, room, seconds)) << settings << "\n"
                                                                         << text;
    if (seed < 12) ASSERT_TRUE(kDay.tellsStory(text, settings)) << settings << "\n" << text;
  }
}

TEST(Y2024Day14, FindsAPictureInTheFarCornerOfTheLargestRoom) {
  Text text;
  Random random(1);
  for (int i = 0; i < 300; ++i) {
    const Point velocity{random.between(-5000, 5000), random.between(-5000, 5000)};
    const Point tile{3999 - i % 20, 3998 - i / 20};
    text("p={} v={}\n", wrapped(tile - velocity * 123'456, {4000, 3999}), velocity);
  }
  EXPECT_EQ(kDay.solve(text, "width=4000 height=3999")[1], "123456");
}

TEST(Y2024Day14, RefusesBadRobots) {
  EXPECT_EQ(kDay.error("p=1,1 v=1,1\np=101,1 v=1,1\n"),
            "2:3: this robot starts outside the room of 101 by 103; set width and height");
  EXPECT_TRUE(kDay.error("p=1,1 v=1\n").starts_with("1:10: expected"));
}

TEST(Y2024Day14, RecognisesItsSlips) {
  // Still robots, 1, 2, 3 and 4 to a quadrant, so that each place of one more has its own product.
  Text still;
  for (const Point tile : std::to_array<Point>({{0, 0},
                                                {99, 0},
                                                {99, 0},
                                                {0, 99},
                                                {0, 99},
                                                {0, 99},
                                                {99, 99},
                                                {99, 99},
                                                {99, 99},
                                                {99, 99}})) {
    still("p={} v=0,0\n", tile);
  }
  EXPECT_TRUE(kDay.blames(still + "p=60,0 v=-1,0\n", 1, "48", "left negative"));
  EXPECT_TRUE(kDay.blames(still + "p=51,0 v=0,0\n", 1, "24", "swapped"));
  EXPECT_TRUE(kDay.blames(still + "p=0,0 v=0,0\n", 1, "0", "11 by 7"));
  EXPECT_TRUE(kDay.blames(still + "p=50,0 v=0,0\n", 1, "36", "middle row"));
  EXPECT_TRUE(kDay.blames(still + "p=50,0 v=0,0\n", 1, "48", "middle row"));
  EXPECT_TRUE(kDay.blames(still + "p=0,0 v=1,0\n", 1, "48", "off by one"));
  EXPECT_TRUE(kDay.blames(still + "p=45,0 v=-10,0\n", 1, "48", "Minus signs"));
  const std::string sample = kDay.sample(1);
  const int second = std::stoi(kDay.solve(sample)[1]);
  EXPECT_TRUE(kDay.blames(sample, 2, format("{}", second + 1), "second 0"));
  EXPECT_TRUE(kDay.blames(sample, 2, format("{}", second + 101 * 103), "second showing"));
}

TEST(Y2024Day14, RecognisesTheUsualRoomOnASmallInput) {
  // In the usual room all four stay in the top left quadrant.
  EXPECT_TRUE(
      kDay.blames("p=1,1 v=0,0\np=9,1 v=0,0\np=1,5 v=0,0\np=9,5 v=0,0\n", 1, "0", "mixed up"));
}

}  // namespace
}  // namespace puzzlescope::y2024::day14
