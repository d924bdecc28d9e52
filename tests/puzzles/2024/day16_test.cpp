#include "puzzle/catalogue.hpp"
#include "puzzles/2024/day16_reindeer_maze/search.hpp"
#include "support/solving.hpp"

namespace puzzlescope::y2024::day16 {
namespace {

constexpr Subject kDay{2024, 16};

Answers oracle(const std::string& text, const std::string& settings) {
  const PreparedText prepared(text);
  const std::array known{&kStepCost, &kTurnCost};
  const Search search(parseMaze(prepared.view()), Costs(Settings(known, settings)));
  if (search.arrivals.empty()) return {"none", "none"};
  return answers(search.cost[search.arrivals[0]], search.sweepBack(search.bestArrivals).size());
}

std::string randomMaze(Random& random) {
  const Extent extent{random.between(2, 12), random.between(1, 12)};
  std::string text = randomGrid(random, extent, random.percent(50) ? "#.." : "#......");
  const std::vector<int> cells = random.permutation(extent.area());
  text[cells[0] + cells[0] / extent.width] = 'S';
  text[cells[1] + cells[1] / extent.width] = 'E';
  return text;
}

TEST(Y2024Day16, MatchesTheOracleOnRandomMazes) {
  const std::array<std::string, 4> settings{"", "turn=0", "turn=1", "step=3 turn=2"};
  for (int seed = 0; seed < 2000; ++seed) {
    Random random(seed);
    const std::string text = randomMaze(random);
    const std::string& costs = settings[seed % 4];
    ASSERT_EQ(kDay.solve(text, costs), oracle(text, costs)) << costs << "\n" << text;
    if (seed < 40) ASSERT_TRUE(kDay.tellsStory(text, costs)) << costs << "\n" << text;
  }
}

TEST(Y2024Day16, MatchesTheOracleOnSamples) {
  for (int seed = 1; seed <= 3; ++seed) {
    EXPECT_EQ(kDay.solve(kDay.sample(seed)), oracle(kDay.sample(seed), ""));
  }
}

TEST(Y2024Day16, WantsOneStartAndOneEnd) {
  EXPECT_EQ(kDay.error("S.E\n.S.\n"), "2:2: found a second start (S); there must be only one");
  EXPECT_EQ(kDay.error("S..\n"), "1:1: the map has no end (E)");
}

TEST(Y2024Day16, RecognisesItsSlips) {
  EXPECT_TRUE(kDay.blames("E..S.\n", 1, "3", "first heading is free"));
  EXPECT_TRUE(kDay.blames("E..S.\n", 1, "1003", "one turn"));
  EXPECT_TRUE(kDay.blames("##E\n...\n.#.\n...\nS##\n", 2, "7", "Only one best route"));
  EXPECT_TRUE(kDay.blames("....E\n.###.\nS....\n", 2, "12", "dearer heading"));
}

TEST(Y2024Day16, PointsEveryFlawedSearchAtARow) {
  const std::array known{&kStepCost, &kTurnCost};
  const Costs costs(Settings(known, "turn=2"));
  for (const auto& [flaw, words] : {std::pair{Flaw::kIgnoresHeading, "whatever the heading"},
                                    {Flaw::kFreeFirstHeading, "first heading is free"}}) {
    int caught = 0;
    for (int seed = 0; seed < 400; ++seed) {
      Random random(seed);
      const std::string text = randomMaze(random);
      const PreparedText prepared(text);
      const Search wrong(parseMaze(prepared.view()), costs, flaw);
      if (wrong.arrivals.empty()) continue;
      const std::string score = format("{}", wrong.cost[wrong.arrivals[0]]);
      if (score == kDay.solve(text, "turn=2")[0]) continue;
      ++caught;
      ASSERT_TRUE(kDay.blames(text, 1, score, words, "turn=2")) << text;
    }
    EXPECT_GT(caught, 0) << words;
  }
}

TEST(Y2024Day16, LeavesATrackWithOneSidePassageOpen) {
  const auto fit = [](const char* text) {
    return findPuzzle(2024, 16).judgeFit(PreparedText(text).view());
  };
  EXPECT_EQ(fit("S...E\n##.##\n"), Fit::kPossible);
  EXPECT_EQ(fit("S...E\n#.#.#\n"), Fit::kLikely);
}

}  // namespace
}  // namespace puzzlescope::y2024::day16
