#include <set>

#include "support/orders.hpp"
#include "support/solving.hpp"

namespace puzzlescope::y2015::day09 {
namespace {

constexpr Subject kDay{2015, 9};

Answers oracle(const Grid<std::int64_t>& roads) {
  std::set<std::int64_t> totals;
  forEachOrder(roads.width, [&](const std::vector<int>& order) {
    std::int64_t total = 0;
    for (int i = 1; i < roads.width; ++i) {
      if (roads[{order[i - 1], order[i]}] < 0) return;
      total += roads[{order[i - 1], order[i]}];
    }
    totals.insert(total);
  });
  return totals.empty() ? Answers{"none", "none"} : answers(*totals.begin(), *totals.rbegin());
}

TEST(Y2015Day09, MatchesTheOracleOnRandomMaps) {
  for (int seed = 0; seed < 400; ++seed) {
    Random random(seed);
    const int count = seed == 100 ? 9 : random.between(2, 6);
    Grid<std::int64_t> roads({count, count}, -1);
    std::string text;
    for (int a = 1; a < count; ++a) {
      const int kept = random.below(a);
      for (int b = 0; b < a; ++b) {
        if (b != kept && seed % 3 == 0 && random.percent(60)) continue;
        roads[{a, b}] = roads[{b, a}] = random.below(50) * (seed % 7 == 0 ? 10'000'000'000 : 1);
        append(text, "{}Longishname to {}Longishname = {}\n", a, b, roads[{a, b}]);
      }
    }
    ASSERT_EQ(kDay.solve(text), oracle(roads)) << text;
    if (seed < 30) ASSERT_TRUE(kDay.tellsStory(text)) << text;
  }
}

TEST(Y2015Day09, GivesUpOnTooManyPlaces) {
  std::string text;
  for (int place = 1; place < 40; ++place) append(text, "P{} to P{} = 1\n", place - 1, place);
  EXPECT_EQ(kDay.solve(text), answers("undecided", "undecided"));
  EXPECT_TRUE(kDay.tellsStory(text));
}

TEST(Y2015Day09, RefusesBadInput) {
  EXPECT_EQ(kDay.error("A to A = 1\n"), "1:1: A is paired with itself");
  EXPECT_EQ(kDay.error("A to B = 1\nB to A = 2\n"), "2:1: B and A already have a different value");
  EXPECT_TRUE(kDay.error("A to B = x\n").starts_with("1:10: expected"));
}

TEST(Y2015Day09, RecognisesItsSlips) {
  const char* const hub = "Hub to East = 2\nHub to West = 3\nEast to West = 40\n";
  EXPECT_TRUE(kDay.blames(hub, 1, "45", "returns to its start"));
  EXPECT_TRUE(kDay.blames(hub, 1, "42", "first place listed"));
  const char* const lure =
      "A to B = 2\nB to C = 3\nC to D = 3\nD to E = 2\nB to D = 1\nA to E = 50\nA to C = 60\n"
      "C to E = 70\n";
  EXPECT_TRUE(kDay.blames(lure, 1, "56", "best next road"));
}

TEST(Y2015Day09, ReadsNamesOfSeveralWords) {
  EXPECT_EQ(kDay.solve("New York to St. Ives = 2\nSt. Ives to York = 3\nYork to New York = 9\n"),
            answers(5, 12));
}

}  // namespace
}  // namespace puzzlescope::y2015::day09
