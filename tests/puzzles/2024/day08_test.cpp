#include "puzzle/puzzle.hpp"
#include "puzzles/2024/day08_resonant_collinearity/solver.hpp"
#include "support/solving.hpp"

namespace puzzlescope::y2024::day08 {

Fit judgeFit(std::string_view text);

namespace {

constexpr Subject kDay{2024, 8};

/// Asks of every cell whether some pair makes it an antinode.
Answers oracle(const std::string& text) {
  const PreparedText prepared(text);
  const City city = parse(prepared.view());
  std::array<int, 2> counts{};
  for (int index = 0; index < city.map.area(); ++index) {
    std::array<bool, 2> found{};
    for (const Antenna& near : city.antennas) {
      for (const Antenna& far : city.antennas) {
        if (near.at == far.at || city.map[near.at] != city.map[far.at]) continue;
        const Point a = near.at - city.map.pointAt(index);
        const Point b = far.at - city.map.pointAt(index);
        found[0] |= a * 2 == b;
        found[1] |= a.x * b.y == a.y * b.x;
      }
    }
    for (const int part : {0, 1}) counts[part] += found[part] ? 1 : 0;
  }
  return answers(counts[0], counts[1]);
}

TEST(Y2024Day08, MatchesTheOracleOnRandomMaps) {
  for (int seed = 0; seed < 600; ++seed) {
    Random random(seed);
    const bool wide = seed % 10 == 0;
    const Extent extent{random.between(1, wide ? 150 : 12), random.between(1, 9)};
    const std::string text = randomGrid(random, extent, "aA0#" + std::string(wide ? 200 : 20, '.'));
    ASSERT_EQ(kDay.solve(text), oracle(text)) << text;
    if (seed < 30) ASSERT_TRUE(kDay.tellsStory(text)) << text;
  }
}

TEST(Y2024Day08, GivesUpOnTooManyPairs) {
  Random random(0);
  EXPECT_EQ(kDay.solve(randomGrid(random, {100, 100}, "a")), answers("undecided", "undecided"));
}

TEST(Y2024Day08, WantsLettersDigitsAndDots) {
  EXPECT_TRUE(kDay.error("a.\n.^\n").starts_with("2:2: expected"));
}

TEST(Y2024Day08, TellsItsMapsFromOthers) {
  const auto fit = [](const char* text) { return judgeFit(PreparedText(text).view()); };
  EXPECT_EQ(fit("#....\n.a...\n..a..\n...#.\n"), Fit::kLikely);
  EXPECT_EQ(fit("M.M..\n.A...\nS.S..\n"), Fit::kPossible);
  EXPECT_THROW(fit("#####\n#S.S#\n#####\n"), InputError);
}

TEST(Y2024Day08, RecognisesItsSlips) {
  EXPECT_TRUE(kDay.blames("aa.bb\n", 1, "2", "once for every pair"));
  EXPECT_TRUE(kDay.blames(".aab.\n", 1, "1", "hold an antenna"));
  EXPECT_TRUE(kDay.blames(".aab.\n", 2, "3", "own two cells"));
  EXPECT_TRUE(kDay.blames("a.a..\n", 2, "3", "whole gaps"));
}

}  // namespace
}  // namespace puzzlescope::y2024::day08
