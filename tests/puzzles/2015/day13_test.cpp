#include "support/orders.hpp"
#include "support/solving.hpp"

namespace puzzlescope::y2015::day13 {
namespace {

constexpr Subject kDay{2015, 13};

std::string say(char guest, std::int64_t change, char neighbour) {
  return format("{} would {} {} happiness units by sitting next to {}.\n", guest,
                change < 0 ? "lose" : "gain", std::abs(change), neighbour);
}

std::int64_t happiest(const Grid<std::int64_t>& feelings, int seats) {
  std::int64_t best = INT64_MIN;
  forEachOrder(seats, [&](const std::vector<int>& order) {
    std::int64_t total = 0;
    for (int i = 0; i < seats; ++i) {
      const int next = order[(i + 1) % seats];
      total += feelings[{order[i], next}] + feelings[{next, order[i]}];
    }
    best = std::max(best, total);
  });
  return best;
}

TEST(Y2015Day13, MatchesTheOracleOnRandomTables) {
  for (int seed = 0; seed < 300; ++seed) {
    Random random(seed);
    const int count = random.between(2, 6);
    Grid<std::int64_t> feelings({count + 1, count + 1}, 0);
    std::string text;
    for (const int pair : random.permutation(count * count)) {
      const Point two{pair / count, pair % count};
      if (two.x == two.y || (two.x > 0 && random.percent(20))) continue;
      feelings[two] = random.between(-50, 40) * (seed % 7 == 0 ? 10'000'000'000 : 1);
      text += say(static_cast<char>('A' + two.x), feelings[two], static_cast<char>('A' + two.y));
    }
    ASSERT_EQ(kDay.solve(text), answers(happiest(feelings, count), happiest(feelings, count + 1)))
        << text;
    if (seed < 30 && seed % 7 != 0) ASSERT_TRUE(kDay.tellsStory(text)) << text;
  }
}

TEST(Y2015Day13, GivesUpOnTooManyGuests) {
  std::string text;
  for (char guest = 'B'; guest <= 'Z'; ++guest) text += say('A', 1, guest);
  EXPECT_EQ(kDay.solve(text), answers("undecided", "undecided"));
  EXPECT_TRUE(kDay.tellsStory(text));
}

TEST(Y2015Day13, RefusesBadInput) {
  EXPECT_TRUE(kDay.error("A would win 3 happiness").starts_with("1:9: expected gain or lose"));
  EXPECT_EQ(kDay.error(say('A', 1, 'B') + say('A', 2, 'B')),
            "2:1: A and B already have a different value");
}

TEST(Y2015Day13, RecognisesItsSlips) {
  const std::string three =
      say('A', 5, 'B') + say('B', -2, 'A') + say('B', 7, 'C') + say('C', 1, 'A');
  EXPECT_TRUE(kDay.blames(three, 1, "10", "table is round"));
  EXPECT_TRUE(kDay.blames(three, 1, "13", "one side"));
  EXPECT_TRUE(kDay.blames(three, 1, "15", "loss is added"));
  const std::string four = say('A', 10, 'B') + say('B', 9, 'C') + say('C', 10, 'D') +
                           say('D', -50, 'A') + say('A', 1, 'C') + say('B', 2, 'D');
  EXPECT_TRUE(kDay.blames(four, 2, "22", "squeezed"));
}

TEST(Y2015Day13, ReadsNamesOfSeveralWords) {
  EXPECT_EQ(kDay.solve("Mary Ann would gain 5 happiness units by sitting next to Dr. Bo.\n"
                       "Dr. Bo would lose 2 happiness units by sitting next to Mary Ann.\n"),
            answers(6, 3));
}

}  // namespace
}  // namespace puzzlescope::y2015::day13
