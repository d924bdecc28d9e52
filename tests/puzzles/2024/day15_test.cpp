#include <algorithm>
#include <vector>

#include "support/solving.hpp"

namespace puzzlescope::y2024::day15 {
namespace {

constexpr Subject kDay{2024, 15};

/// Boxes as a list of left cells, with no grid of their own.
std::int64_t plainSum(const std::string& map, const std::string& moves, int wide) {
  const int width = static_cast<int>(map.find('\n'));
  const Extent extent{width * wide, length(map) / (width + 1)};
  const auto isWall = [&](Point p) {
    return !extent.contains(p) || map[p.y * (width + 1) + p.x / wide] == '#';
  };
  Point robot;
  std::vector<Point> boxes;
  for (int i = 0; i < length(map); ++i) {
    const Point p{i % (width + 1) * wide, i / (width + 1)};
    if (map[i] == '@') robot = p;
    if (map[i] == 'O') boxes.push_back(p);
  }
  for (const char move : moves) {
    if (move == '\n') continue;
    const Point step = kSteps[std::string_view(">v<^").find(move)];
    std::vector<Point> entered{robot + step};
    std::vector<Point> after = boxes;
    for (int next = 0; next < length(entered); ++next) {
      for (int i = 0; i < length(boxes); ++i) {
        const Point offset = entered[next] - boxes[i];
        if (offset.y != 0 || offset.x < 0 || offset.x >= wide || after[i] != boxes[i]) continue;
        after[i] = boxes[i] + step;
        for (int half = 0; half < wide; ++half) entered.push_back(after[i] + Point{half, 0});
      }
    }
    if (std::ranges::any_of(entered, isWall)) continue;
    boxes = after;
    robot = robot + step;
  }
  std::int64_t sum = 0;
  for (const Point box : boxes) sum += 100 * box.y + box.x;
  return sum;
}

void expectOracle(const std::string& map, const std::string& moves, bool withStory) {
  const std::string text = map + "\n" + moves;
  ASSERT_EQ(kDay.solve(text), answers(plainSum(map, moves, 1), plainSum(map, moves, 2))) << text;
  if (withStory) ASSERT_TRUE(kDay.tellsStory(text)) << text;
}

std::string withRobot(std::string map, Random& random) {
  const int place = random.below(length(map) - 1);
  map[map[place] == '\n' ? place - 1 : place] = '@';
  return map;
}

TEST(Y2024Day15, MatchesTheOracleOnRandomWarehouses) {
  for (int seed = 0; seed < 500; ++seed) {
    Random random(seed);
    const Extent extent{random.between(1, 9), random.between(1, 12)};
    const std::string map = randomGrid(random, extent, seed % 2 == 0 ? "#OOOO......" : "OO...");
    const std::string moves = randomGrid(random, {random.between(1, 150), seed % 4}, "^v<>");
    expectOracle(withRobot(map, random), moves, seed < 24);
  }
}

TEST(Y2024Day15, MatchesTheOracleOnLongPushes) {
  for (int seed = 0; seed < 60; ++seed) {
    Random random(seed);
    const std::string map =
        randomGrid(random, seed % 2 == 0 ? Extent{110, 1} : Extent{1, 110}, "OOOOO.");
    std::string moves;
    for (int run = 0; run < 30; ++run) {
      const char move = random.pick("^v<>\n");
      moves.append(random.between(1, 9), move);
    }
    expectOracle(withRobot(map, random), moves, seed < 2);
  }
}

TEST(Y2024Day15, MatchesTheOracleOnTallStacks) {
  for (int seed = 0; seed < 60; ++seed) {
    Random random(seed);
    // The first moves set the top box half a box aside, so that it rests on two columns.
    std::string map = "...\n@O.\n";
    for (int row = 0; row < 20; ++row) map += ".OO\n";
    map += randomGrid(random, {3, 30}, "O........") + randomGrid(random, {3, 3}, "#..");
    std::string moves = ">>^>";
    for (int run = 0; run < 20; ++run) {
      const char move = random.pick("vvv^\n");
      moves.append(random.between(1, 6), move);
    }
    expectOracle(map, moves, false);
  }
}

TEST(Y2024Day15, MakesVeryLongPushesInOneSweep) {
  constexpr std::int64_t kBoxes = 100'000;
  const std::string text = "@" + std::string(kBoxes, 'O') + std::string(kBoxes, '.') + "\n\n" +
                           std::string(3 * kBoxes, '>');
  const std::int64_t sum = kBoxes * (3 * kBoxes + 1) / 2;
  EXPECT_EQ(kDay.solve(text), answers(sum, 2 * sum));

  std::string column;
  for (const char tile : text.substr(0, 2 * kBoxes + 1)) column += {tile, '\n'};
  EXPECT_EQ(kDay.solve(column + "\n" + std::string(3 * kBoxes, 'v')),
            answers(100 * sum, 100 * sum));
}

TEST(Y2024Day15, RefusesBadInput) {
  EXPECT_TRUE(kDay.error("#@O.\n\n><x\n").starts_with("3:3: expected a move"));
  EXPECT_TRUE(kDay.error("#@[]\n\n>\n").starts_with("1:3: expected #, ., O or @"));
  EXPECT_EQ(kDay.error("#.O.\n\n>\n"), "1:1: the map has no robot (@)");
}

TEST(Y2024Day15, RecognisesItsSlips) {
  EXPECT_TRUE(kDay.blames("@O...\n\n>\n>\n", 1, "2", "first line"));
  EXPECT_TRUE(kDay.blames("@O...\n\n>>\n>\n", 2, "3", "first line"));
  const std::string_view farCorner = "@.......\n........\n.O....O.\n";
  EXPECT_TRUE(kDay.blames(farCorner, 2, "416", "right half"));
  EXPECT_TRUE(kDay.blames(farCorner, 2, "404", "nearer edge"));
  EXPECT_TRUE(kDay.blames(farCorner, 2, "4", "nearer edge"));
  // Boxes end at 2,1, 4,1 and 3,2. The first has room above it.
  EXPECT_TRUE(kDay.blames("..#.\n.OO.\n..O@\n....\n\n<v<^\n", 2, "309", "free branch"));
  // Rightly, boxes end at 4,1, 3,2, 5,2 and 4,3.
  EXPECT_TRUE(
      kDay.blames(".....\n.....\n..O..\n..OO@\n..O..\n.....\n\n<vv<<<^\n", 2, "716", "twice"));
}

}  // namespace
}  // namespace puzzlescope::y2024::day15
