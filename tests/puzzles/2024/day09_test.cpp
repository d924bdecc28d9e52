#include <algorithm>
#include <vector>

#include "support/solving.hpp"

namespace puzzlescope::y2024::day09 {
namespace {

constexpr Subject kDay{2024, 9};
constexpr int kFree = -1;

std::int64_t checksum(const std::vector<int>& blocks) {
  std::int64_t sum = 0;
  for (int i = 0; i < length(blocks); ++i) sum += std::int64_t{i} * std::max(blocks[i], 0);
  return sum;
}

Answers oracle(const std::string& digits) {
  std::vector<int> whole;
  for (int i = 0; i < length(digits); ++i) {
    whole.insert(whole.end(), digits[i] - '0', i % 2 == 0 ? i / 2 : kFree);
  }
  std::vector<int> single = whole;
  for (auto last = single.end(); last != single.begin();) {
    --last;
    std::iter_swap(std::find(single.begin(), last, kFree), last);
  }
  for (int file = (length(digits) - 1) / 2; file > 0; --file) {
    const int size = digits[file + file] - '0';
    const auto from = std::ranges::find(whole, file);
    const auto to = std::search_n(whole.begin(), from, size, kFree);
    if (to != from) std::swap_ranges(from, from + size, to);
  }
  return answers(checksum(single), checksum(whole));
}

TEST(Y2024Day09, MatchesTheOracleOnRandomDisks) {
  const std::array<std::string_view, 4> mixes{"0123456789", "123456789", "00019", "1112229"};
  for (int seed = 0; seed < 1500; ++seed) {
    Random random(seed);
    const int digits = random.between(1, seed % 15 == 0 ? 500 : 30);
    const std::string text = randomGrid(random, {digits, 1}, mixes[seed % 4]);
    ASSERT_EQ(kDay.solve(text), oracle(text.substr(0, digits))) << text;
    if (seed < 40) ASSERT_TRUE(kDay.tellsStory(text)) << text;
  }
}

TEST(Y2024Day09, ExplainsADiskWithNoBlocks) { EXPECT_TRUE(kDay.tellsStory("000\n")); }

TEST(Y2024Day09, SumsPastSixtyFourBits) {
  // With no gaps nothing moves, and file n adds n × (81n + 36).
  constexpr Int128 kFiles = 1'000'000;
  std::string text(2 * kFiles, '0');
  for (std::size_t i = 0; i < text.size(); i += 2) text[i] = '9';
  const Int128 sum = 27 * (kFiles - 1) * kFiles * (2 * kFiles - 1) / 2 + 18 * (kFiles - 1) * kFiles;
  EXPECT_EQ(kDay.solve(text), answers(sum, sum));
}

TEST(Y2024Day09, WantsOneLineOfDigits) {
  EXPECT_TRUE(kDay.error("12x4\n").starts_with("1:3: expected"));
  EXPECT_TRUE(kDay.error("123\n456\n").starts_with("2:1: expected the end of the input"));
}

TEST(Y2024Day09, RecognisesItsSlips) {
  EXPECT_TRUE(kDay.blames("101010101010101010101\n", 1, "295", "as numbers"));
  EXPECT_TRUE(kDay.blames("0010141\n", 2, "16", "on their right"));
  EXPECT_TRUE(kDay.blames("12101\n", 2, "5", "only one file"));
  EXPECT_TRUE(kDay.blames("122\n", 2, "7", "exact fit"));
}

}  // namespace
}  // namespace puzzlescope::y2024::day09
