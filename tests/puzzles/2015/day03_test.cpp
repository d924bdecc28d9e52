#include <set>

#include "support/solving.hpp"

namespace puzzlescope::y2015::day03 {
namespace {

constexpr Subject kDay{2015, 3};

/// Names each house by its coordinates with `separator` between them.
std::size_t oracle(std::string_view moves, int walkers, const char* separator = ",") {
  std::array<Point, 2> at{};
  std::set<std::string> houses{format("0{}0", separator)};
  for (int i = 0; moves[i] != '\n'; ++i) {
    Point& house = at[i % walkers];
    house.x += moves[i] == '>' ? 1 : moves[i] == '<' ? -1 : 0;
    house.y += moves[i] == '^' ? 1 : moves[i] == 'v' ? -1 : 0;
    houses.insert(format("{}{}{}", house.x, separator, house.y));
  }
  return houses.size();
}

TEST(Y2015Day03, MatchesTheOracleOnRandomWalks) {
  // The drifting walks are too wide for a map.
  const std::array arrows{"^v<>", "^^^^v<<<<>", "v>", "<>", "^"};
  for (int seed = 0; seed < 300; ++seed) {
    Random random(seed);
    const int moves = random.between(1, seed % 3 == 0 ? 2000 : 130);
    const std::string text = randomGrid(random, {moves, 1}, arrows[seed % 5]);
    ASSERT_EQ(kDay.solve(text), answers(oracle(text, 1), oracle(text, 2))) << text;
    if (seed < 20 && moves < 300) ASSERT_TRUE(kDay.tellsStory(text)) << text;
  }
}

TEST(Y2015Day03, WantsOneLineOfArrows) {
  EXPECT_TRUE(kDay.error("^>V<\n").starts_with("1:3: expected ^, v, < or >"));
  EXPECT_TRUE(kDay.error("^>\nv<\n").starts_with("2:1: expected the end"));
}

TEST(Y2015Day03, RecognisesItsSlips) {
  EXPECT_TRUE(kDay.blames(">>^^<\n", 1, "5", "starting house"));
  EXPECT_TRUE(kDay.blames(">>>>\n", 2, "6", "counted apart"));
  EXPECT_TRUE(kDay.blames("><><\n", 2, "2", "half of the line"));
  const std::string text = ">^^^^^^^^^^^>>>>>>>>>>vvvvvvvvvvvv" + std::string(25, '<') + "^^^^\n";
  EXPECT_TRUE(kDay.blames(text, 1, format("{}", oracle(text, 1, "")), "nothing between"));
}

}  // namespace
}  // namespace puzzlescope::y2015::day03
