#include <bit>
#include <cmath>
#include <cstring>

#include "puzzle/catalogue.hpp"
#include "puzzles/2015/day04_ideal_stocking_stuffer/solver.hpp"
#include "support/solving.hpp"

namespace puzzlescope::y2015::day04 {
namespace {

constexpr Subject kDay{2015, 4};

/// The first eight hex digits of MD5, one step at a time.
std::uint32_t plainHead(std::string message) {
  const std::uint64_t bits = message.size() * 8;
  message += '\x80';
  while (message.size() % 64 != 56) message += '\0';
  for (int i = 0; i < 8; ++i) message += static_cast<char>(bits >> i * 8);
  std::array<std::uint32_t, 4> state{0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476};
  for (std::size_t block = 0; block < message.size(); block += 64) {
    auto [a, b, c, d] = state;
    for (int i = 0; i < 64; ++i) {
      const std::array mixes{(b & c) | (~b & d), (d & b) | (~d & c), b ^ c ^ d, c ^ (b | ~d)};
      const std::array words{i, 5 * i + 1, 3 * i + 5, 7 * i};
      constexpr std::array kShifts{7, 12, 17, 22, 5, 9, 14, 20, 4, 11, 16, 23, 6, 10, 15, 21};
      std::uint32_t word = 0;
      std::memcpy(&word, &message[block + words[i / 16] % 16 * 4], 4);
      const auto sine = static_cast<std::uint32_t>(std::abs(std::sin(i + 1)) * 0x1p32);
      const std::uint32_t turned =
          std::rotl(a + mixes[i / 16] + sine + word, kShifts[i / 16 * 4 + i % 4]);
      a = d;
      d = c;
      c = b;
      b += turned;
    }
    state = {state[0] + a, state[1] + b, state[2] + c, state[3] + d};
  }
  return __builtin_bswap32(state[0]);
}

int oracle(const std::string& key, int zeros) {
  int number = 1;
  while (std::countl_zero(plainHead(format("{}{}", key, number))) < zeros * 4) ++number;
  return number;
}

TEST(Y2015Day04, TheOracleGivesKnownDigests) {
  EXPECT_EQ(plainHead(""), 0xD41D8CD9);
  EXPECT_EQ(plainHead("abc"), 0x90015098);
}

TEST(Y2015Day04, HashesKeysOfEveryLength) {
  Random random(1);
  for (std::string key = "k"; key.size() < 135; key += random.pick("abcxyz09")) {
    Hasher hasher(key);
    for (const int first : {1, 10, 100, 1000, 2000, 54'321, 100'000, 123'456'000}) {
      const int count = hasher.hashRun(first);
      for (const int index : {0, random.below(count), count - 1}) {
        ASSERT_EQ(hasher.head(index), plainHead(format("{}{}", key, first + index)))
            << key << " " << first + index;
      }
    }
  }
}

TEST(Y2015Day04, MatchesTheOracleOnRandomKeys) {
  for (int seed = 0; seed < 40; ++seed) {
    Random random(seed);
    const std::string text = randomGrid(random, {random.between(1, 70), 1}, "abcdefgh");
    const std::string key = text.substr(0, text.size() - 1);
    const std::array zeros{random.between(1, 2), random.between(1, 3)};
    const std::string settings = format("zeros1={} zeros2={}", zeros[0], zeros[1]);
    ASSERT_EQ(kDay.solve(text, settings), answers(oracle(key, zeros[0]), oracle(key, zeros[1])));
    if (seed < 8) ASSERT_TRUE(kDay.tellsStory(text, settings)) << settings << "\n" << text;
  }
}

TEST(Y2015Day04, ReportsPartOneBeforeSearchingOn) {
  static std::string heard;
  const std::array known{&kFirstZeros, &kSecondZeros};
  const PreparedText text("tinsel");
  Job job{.text = text.view(),
          .settings = Settings(known, "zeros1=1 zeros2=2"),
          .listener = [](double, std::string_view part1) { heard = part1; }};
  findPuzzle(2015, 4).solve(job);
  EXPECT_EQ(heard, format("{}", oracle("tinsel", 1)));
}

TEST(Y2015Day04, WantsOneLine) {
  EXPECT_TRUE(kDay.error("abc\ndef\n").starts_with("2:1: expected the end"));
}

TEST(Y2015Day04, RecognisesItsSlips) {
  const char* const settings = "zeros1=3 zeros2=3";
  EXPECT_TRUE(kDay.blames("tinsel", 1, format("{}", oracle("tinsel", 2)), "too few", settings));
  EXPECT_TRUE(kDay.blames("tinsel", 1, format("{}", oracle("tinsel\n", 3)), "line end", settings));
}

}  // namespace
}  // namespace puzzlescope::y2015::day04
