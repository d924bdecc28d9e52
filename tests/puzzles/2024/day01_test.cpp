#include <algorithm>
#include <cstdlib>
#include <vector>

#include "puzzle/detect.hpp"
#include "support/solving.hpp"

namespace puzzlescope::y2024::day01 {
namespace {

constexpr Subject kDay{2024, 1};

Answers oracle(std::vector<std::int64_t> left, std::vector<std::int64_t> right) {
  std::ranges::sort(left);
  std::ranges::sort(right);
  std::int64_t distance = 0;
  std::int64_t similarity = 0;
  for (int i = 0; i < length(left); ++i) {
    distance += std::abs(left[i] - right[i]);
    similarity += left[i] * std::ranges::count(right, left[i]);
  }
  return answers(distance, similarity);
}

TEST(Y2024Day01, MatchesTheOracleOnRandomLists) {
  constexpr std::array<std::int64_t, 6> kSteps{0, 1, 900, 9001, 16384, 99'999'999'999};
  for (int seed = 0; seed < 600; ++seed) {
    Random random(seed);
    std::vector<std::int64_t> left(random.between(1, 40));
    std::vector<std::int64_t> right;
    Text text;
    for (std::int64_t& id : left) {
      id = random.below(10) * kSteps[seed % 6];
      right.push_back(random.below(10) * kSteps[seed % 6]);
      text(random.percent(80) ? "{}   {}\n" : "{} {}\n", id, right.back());
    }
    ASSERT_EQ(kDay.solve(text), oracle(left, right)) << text;
    if (seed < 24) ASSERT_TRUE(kDay.tellsStory(text)) << text;
  }
}

TEST(Y2024Day01, SimilarityPasses64Bits) {
  std::string text;
  for (int line = 0; line < 10'000; ++line) text += "999999999999   999999999999\n";
  EXPECT_EQ(kDay.solve(text), answers(0, "99999999999900000000"));
}

TEST(Y2024Day01, WantsTwoNumbersALine) {
  EXPECT_TRUE(kDay.error("12345   67890\n12345\n").starts_with("2:6: expected"));
  EXPECT_TRUE(kDay.error("12345   678x0\n").starts_with("1:12: expected"));
  EXPECT_TRUE(kDay.error("1 2 3\n").starts_with("1:4: expected"));
}

TEST(Y2024Day01, RecognisesItsSlips) {
  EXPECT_TRUE(kDay.blames("1   9\n8   2\n", 1, "14", "Sort each list"));
  EXPECT_TRUE(kDay.blames("1   4\n19   6\n", 1, "10", "signs"));
  const std::string repeats = "7   7\n7   2\n5   7\n2   7\n";
  EXPECT_TRUE(kDay.blames(repeats, 2, "23", "repeated left"));
  EXPECT_TRUE(kDay.blames(repeats, 2, "16", "how often"));
}

TEST(Y2024Day01, IsDetectedWithItsGapsCollapsed) {
  Text text;
  for (int line = 0; line < 200; ++line) text("{}\t{}\n", 10'000 + line, 90'000 - line);
  const Detection detection = detect(PreparedText(text), "");
  ASSERT_TRUE(detection.sure);
  EXPECT_EQ(detection.candidates[0].puzzle->day, 1);
  EXPECT_EQ(detection.candidates[0].fit, Fit::kTypical);
}

}  // namespace
}  // namespace puzzlescope::y2024::day01
