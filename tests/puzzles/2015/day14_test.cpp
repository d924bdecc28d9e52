#include "puzzles/2015/day14_reindeer_olympics/solver.hpp"
#include "support/solving.hpp"

namespace puzzlescope::y2015::day14 {
namespace {

constexpr Subject kDay{2015, 14};

std::string describe(const std::vector<Reindeer>& herd) {
  Text text;
  for (const Reindeer& deer : herd) {
    text("{} can fly {} km/s for {} second{|s}, but then must rest for {} seconds.\n", deer.name,
         deer.speed, deer.fly, deer.rest);
  }
  return text;
}

Answers oracle(const std::vector<Reindeer>& herd, int seconds) {
  std::vector<int> distances(herd.size());
  std::vector<int> points(herd.size());
  for (int second = 0; second < seconds; ++second) {
    for (int i = 0; i < length(herd); ++i) {
      const auto& [name, speed, fly, rest] = herd[i];
      if (fly > 0 && second % (fly + rest) < fly) distances[i] += speed;
    }
    const int lead = std::ranges::max(distances);
    for (int i = 0; i < length(herd); ++i) points[i] += distances[i] == lead ? 1 : 0;
  }
  return answers(std::ranges::max(distances), std::ranges::max(points));
}

TEST(Y2015Day14, MatchesTheOracleOnRandomHerds) {
  for (int seed = 0; seed < 2000; ++seed) {
    Random random(seed);
    const int range = seed % 2 == 0 ? 5 : 40;
    std::vector<Reindeer> herd(random.between(1, seed % 10 == 0 ? 20 : 5));
    for (Reindeer& deer : herd)
      deer = {"Ash", random.below(range), random.below(range), random.below(range)};
    const int seconds = seed == 0 ? 0 : random.below(200);
    const std::string settings = format("seconds={}", seconds);
    ASSERT_EQ(kDay.solve(describe(herd), settings), oracle(herd, seconds)) << settings << "\n"
                                                                           << describe(herd);
    if (seed < 30) ASSERT_TRUE(kDay.tellsStory(describe(herd), settings)) << seed;
  }
}

TEST(Y2015Day14, RunsTheLongestRace) {
  const std::string text = describe({{"Ash", kLargest, kLargest, kLargest}, {"Elm", 1, 1, 0}});
  EXPECT_EQ(kDay.solve(text, "seconds=1000000000"), answers("1000000000000000000", kLargest));
  EXPECT_TRUE(kDay.tellsStory(text, "seconds=1000000000"));
}

TEST(Y2015Day14, RefusesOtherWording) {
  EXPECT_TRUE(kDay.error("Ash can run 3 km/s\n").starts_with("1:"));
  EXPECT_TRUE(kDay.error("Ash can fly -3 km/s\n").starts_with("1:13: expected"));
}

TEST(Y2015Day14, RecognisesItsSlips) {
  const std::string alone = describe({{"Ash", 7, 6, 4}});
  EXPECT_TRUE(kDay.blames(alone, 1, "84", "whole cycles", "seconds=23"));
  EXPECT_TRUE(kDay.blames(alone, 1, "126", "in full", "seconds=23"));
  EXPECT_TRUE(kDay.blames(alone, 1, "4200", "1000 seconds"));
  const std::string chase = describe({{"Ash", 30, 1, 40}, {"Elm", 1, 40, 1}});
  EXPECT_TRUE(kDay.blames(chase, 2, "31", "before moving", "seconds=35"));
  EXPECT_TRUE(kDay.blames(chase, 2, "6", "farthest reindeer", "seconds=35"));
  const std::string tied = describe({{"Ash", 1, 4, 9}, {"Elm", 4, 1, 9}});
  EXPECT_TRUE(kDay.blames(tied, 2, "7", "first leader", "seconds=10"));
}

}  // namespace
}  // namespace puzzlescope::y2015::day14
