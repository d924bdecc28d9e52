#include <set>
#include <vector>

#include "puzzles/2024/day06_guard_gallivant/trials.hpp"
#include "support/solving.hpp"

namespace puzzlescope::y2024::day06 {
namespace {

constexpr Subject kDay{2024, 6};

/// The cells visited, or -1 for a loop.
int patrol(const std::string& map, int start, int heading) {
  const int stride = static_cast<int>(map.find('\n')) + 1;
  std::vector<int> seen(map.size());
  int cells = 0;
  for (int at = start; (seen[at] >> heading & 1) == 0;) {
    cells += seen[at] == 0 ? 1 : 0;
    seen[at] |= 1 << heading;
    const int ahead = at + kSteps[heading].y * stride + kSteps[heading].x;
    if (ahead < 0 || ahead >= length(map) || map[ahead] == '\n') return cells;
    if (map[ahead] == '#') {
      heading = turnRight(heading);
    } else {
      at = ahead;
    }
  }
  return -1;
}

Answers oracle(std::string map) {
  const int start = static_cast<int>(map.find_first_of(">v<^"));
  const int heading = static_cast<int>(std::string_view(">v<^").find(map[start]));
  int traps = 0;
  for (char& cell : map) {
    if (cell != '.') continue;
    cell = '#';
    traps += patrol(map, start, heading) < 0 ? 1 : 0;
    cell = '.';
  }
  const int cells = patrol(map, start, heading);
  return cells < 0 ? answers("none", traps) : answers(cells, traps);
}

TEST(Y2024Day06, MatchesTheOracleOnRandomMaps) {
  const std::array<std::string_view, 3> mixes{"#..", "#....", "#........"};
  std::set<bool> leaves;
  for (int seed = 0; seed < 4000; ++seed) {
    Random random(seed);
    const int most = seed % 10 == 0 ? 30 : 12;
    const Extent extent{random.between(1, most), random.between(1, most)};
    std::string map = randomGrid(random, extent, mixes[seed % 3]);
    const int cell = random.below(extent.area());
    map[cell + cell / extent.width] = random.pick(">v<^");
    const Answers expected = oracle(map);
    leaves.insert(expected[0] != "none");
    ASSERT_EQ(kDay.solve(map), expected) << map;
    if (seed < 40) ASSERT_TRUE(kDay.tellsStory(map)) << map;
  }
  EXPECT_EQ(leaves.size(), 2);
}

TEST(Y2024Day06, ForestAgreesWithWalkingFromAnywhere) {
  for (int seed = 0; seed < 100; ++seed) {
    Random random(seed);
    const PreparedText text(randomGrid(random, {14, 11}, seed % 2 == 0 ? "#.." : "#....."));
    const TextGrid map = parseGrid(text.view(), CharSet("#."), "");
    const RouteForest forest(map, countByte(map.text(), '#'));
    Walker walker(map);
    for (int state = 0; state < map.area() * 4; ++state) {
      const Pose entry{map.pointAt(state / 4), state % 4};
      if (map[entry.cell] == '#' || map.at(entry.cell - kSteps[entry.heading], '#') == '#')
        continue;
      ASSERT_EQ(forest.traps(entry), walker.walkFrom(entry).loopStart >= 0) << text.view();
    }
  }
}

TEST(Y2024Day06, ExplainsAGuardWhoIsBoxedIn) {
  EXPECT_EQ(kDay.solve(".#.\n#^#\n.#.\n"), answers("none", 4));
  EXPECT_TRUE(kDay.tellsStory(".#.\n#^#\n.#.\n"));
}

TEST(Y2024Day06, SamplesHaveLongPatrols) {
  for (int seed = 1; seed <= 5; ++seed)
    EXPECT_GT(std::stoi(kDay.solve(kDay.sample(seed))[0]), 3000);
}

TEST(Y2024Day06, WantsOneGuard) {
  EXPECT_EQ(kDay.error("..\n#.\n"), "1:1: the map has no guard (^)");
  EXPECT_EQ(kDay.error("^.\n#>\n"), "2:2: found a second guard; there must be only one");
}

TEST(Y2024Day06, RecognisesItsSlips) {
  EXPECT_TRUE(kDay.blames(".#...\n....#\n.....\n...#.\n.^...\n", 1, "10", "every visit"));
  EXPECT_TRUE(kDay.blames(".#....\n..#...\n.^....\n", 1, "6", "in one go"));
  EXPECT_TRUE(kDay.blames(".#..\n..#.\n#^..\n....\n", 2, "0", "in one go"));
  EXPECT_TRUE(kDay.blames(".##..\n....#\n.....\n.^...\n...#.\n", 2, "2", "start"));
  EXPECT_TRUE(kDay.blames(".##..\n....#\n.....\n...#.\n.^...\n", 2, "2", "walked earlier"));
}

}  // namespace
}  // namespace puzzlescope::y2024::day06
