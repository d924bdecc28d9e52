#include <algorithm>

#include "support/solving.hpp"

namespace puzzlescope::y2015::day15 {
namespace {

constexpr Subject kDay{2015, 15};

using Ingredient = std::array<std::int64_t, 5>;

std::string describe(const std::vector<Ingredient>& ingredients) {
  std::string text;
  for (const auto& [a, b, c, d, e] : ingredients) {
    append(text, "Thing: capacity {}, durability {}, flavor {}, texture {}, calories {}\n", a, b, c,
           d, e);
  }
  return text;
}

/// Tries every recipe.
void taste(std::span<const Ingredient> rest, int left, Ingredient totals, int calories,
           std::array<Int128, 2>& best) {
  if (!rest.empty()) {
    for (int amount = 0; amount <= left; ++amount) {
      if (rest.size() > 1 || amount == left)
        taste(rest.subspan(1), left - amount, totals, calories, best);
      for (int p = 0; p < 5; ++p) totals[p] += rest[0][p];
    }
    return;
  }
  Int128 score = 1;
  for (int p = 0; p < 4; ++p) score *= std::max<std::int64_t>(totals[p], 0);
  best[0] = std::max(best[0], score);
  if (totals[4] == calories) best[1] = std::max(best[1], score);
}

TEST(Y2015Day15, MatchesTheOracleOnRandomPantries) {
  for (int seed = 0; seed < 3000; ++seed) {
    Random random(seed);
    std::vector<Ingredient> ingredients(random.between(1, 5));
    const int unit = seed % 5 == 0 ? 16'000 : 1;
    for (Ingredient& each : ingredients) {
      for (int p = 0; p < 4; ++p) each[p] = random.between(-4, 6) * unit + random.below(2);
      each[4] = random.between(-1, 5);
    }
    const int teaspoons = random.between(1, 60 / length(ingredients));
    const int calories = random.between(teaspoons, teaspoons * 3);
    std::array<Int128, 2> best{-1, -1};
    taste(ingredients, teaspoons, {}, calories, best);
    const std::string text = describe(ingredients);
    const std::string settings = format("teaspoons={} calories={}", teaspoons, calories);
    ASSERT_EQ(kDay.solve(text, settings),
              answers(best[0], best[1] < 0 ? "none" : format("{}", best[1])))
        << settings << "\n"
        << text;
    if (seed < 20) ASSERT_TRUE(kDay.tellsStory(text, settings)) << settings << "\n" << text;
  }
}

TEST(Y2015Day15, RefusesBadInput) {
  EXPECT_TRUE(kDay.error("Oats: capacity 1, flavor 2\n").starts_with("1:19: expected durability"));
  EXPECT_EQ(kDay.error(describe(std::vector<Ingredient>(101))),
            "101:1: there may be at most 100 ingredients");
}

TEST(Y2015Day15, RecognisesItsSlips) {
  const std::string text = describe({{1, 1, 1, 1, 3}, {-3, -3, 2, 2, 9}});
  EXPECT_TRUE(kDay.blames(text, 1, "360000", "two cancel", "teaspoons=10"));
  EXPECT_TRUE(kDay.blames(text, 1, "4356", "at least one", "teaspoons=10"));
  EXPECT_TRUE(kDay.blames(text, 1, "300000", "Calories are multiplied", "teaspoons=10"));
  EXPECT_TRUE(kDay.blames(text, 2, "10000", "fewer calories", "teaspoons=10 calories=36"));
}

}  // namespace
}  // namespace puzzlescope::y2015::day15
