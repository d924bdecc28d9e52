#include "support/solving.hpp"

namespace puzzlescope::y2024::day02 {
namespace {

constexpr Subject kDay{2024, 2};

bool isSafe(const std::vector<int>& levels, int gap) {
  bool rises = true;
  bool falls = true;
  for (int i = 1; i < length(levels); ++i) {
    const int step = levels[i] - levels[i - 1];
    rises = rises && step >= 1 && step <= gap;
    falls = falls && -step >= 1 && -step <= gap;
  }
  return rises || falls;
}

bool isSafeWithoutOne(const std::vector<int>& levels, int gap) {
  for (int i = 0; i < length(levels); ++i) {
    std::vector<int> rest = levels;
    rest.erase(rest.begin() + i);
    if (isSafe(rest, gap)) return true;
  }
  return false;
}

TEST(Y2024Day02, MatchesTheOracleOnRandomReports) {
  for (int seed = 0; seed < 3000; ++seed) {
    Random random(seed);
    const int gap = seed % 3 == 0 ? random.between(1, 120) : 3;
    Text text;
    int safe = 0;
    int dampened = 0;
    for (int left = random.between(1, 6); left > 0; --left) {
      std::vector<int> levels(random.between(1, random.percent(10) ? 20 : 9));
      const int direction = random.percent(50) ? 1 : -1;
      int next = random.below(random.percent(50) ? 20 : 110);
      for (int& level : levels) {
        level = std::abs(next + (random.percent(15) ? random.between(-5, 5) : 0));
        next += direction * random.between(1, 3);
        text("{} ", level);
      }
      text.back() = '\n';
      safe += isSafe(levels, gap) ? 1 : 0;
      dampened += isSafeWithoutOne(levels, gap) ? 1 : 0;
    }
    const std::string settings = format("gap={}", gap);
    ASSERT_EQ(kDay.solve(text, settings), answers(safe, dampened)) << settings << "\n" << text;
    if (seed < 30) ASSERT_TRUE(kDay.tellsStory(text, settings)) << text;
  }
}

TEST(Y2024Day02, RefusesWhatIsNotAReport) {
  EXPECT_TRUE(kDay.error("1 2\n3  4\n").starts_with("2:3: expected"));
  EXPECT_TRUE(kDay.error("1 2\n 3 4\n").starts_with("2:1: expected"));
  EXPECT_TRUE(kDay.error("1 2\n\n3 4\n").starts_with("2:1: expected"));
  EXPECT_TRUE(kDay.error("1 2:3\n").starts_with("1:4: expected"));
  EXPECT_TRUE(kDay.error("1 2/3\n").starts_with("1:4: expected"));
}

TEST(Y2024Day02, RecognisesItsSlips) {
  EXPECT_TRUE(kDay.blames("4 5 5 6\n", 1, "1", "Equal neighbours"));
  EXPECT_TRUE(kDay.blames("4 5 3 6\n", 1, "1", "same way"));
  EXPECT_TRUE(kDay.blames("4 5 15 16\n", 2, "1", "forgiven"));
  EXPECT_TRUE(kDay.blames("4 15 16 17\n", 2, "0", "earlier one"));
  EXPECT_TRUE(kDay.blames("5 4 5 6\n", 2, "0", "wrong direction"));
}

}  // namespace
}  // namespace puzzlescope::y2024::day02
