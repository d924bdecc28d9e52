#pragma once

#include <string_view>

#include "text/digit_words.hpp"

namespace puzzlescope::y2024::day03 {

inline constexpr std::string_view kMul = "mul(";
inline constexpr std::string_view kDo = "do()";
inline constexpr std::string_view kDont = "don't()";

inline bool startsWith(const char* at, std::string_view word) {
  return std::memcmp(at, word.data(), word.size()) == 0;
}

/// What follows "mul(". Both factors are 0 when it is not valid.
struct Factors {
  int left;
  int right;
  /// Up to and with the closing bracket, or 0 when it is not valid.
  int length;
};

/// "123,456)" fits one word, so this needs no branch.
inline Factors readFactors(const char* at) {
  const std::uint64_t word = loadWord(at);
  const std::uint64_t breaks = nonDigitsOf(word);
  const int comma = firstMarked(breaks);
  const int close = firstMarked(breaks & (breaks - 1));
  const auto isShort = [](int digits) { return static_cast<unsigned>(digits - 1) < 3 ? 1 : 0; };
  const int valid = -(isShort(comma) & isShort(close - comma - 1) & (at[comma] == ',' ? 1 : 0) &
                      (at[close] == ')' ? 1 : 0));
  // Each number moves to the top of its own half of a word, and both are added up at once.
  const auto first = static_cast<std::uint32_t>(word) << ((32 - 8 * comma) & 31);
  const auto second = static_cast<std::uint32_t>(word >> ((8 * comma + 8) & 63))
                      << ((40 - 8 * (close - comma)) & 31);
  std::uint64_t both = (std::uint64_t{second} << 32 | first) & inEachByte(0x0F);
  both = (both * (10 << 8 | 1) >> 8) & 0x00FF00FF00FF00FF;
  both *= 100 << 16 | 1;
  return {static_cast<int>(both >> 16 & 0xFFFF) & valid, static_cast<int>(both >> 48) & valid,
          (close + 1) & valid};
}

}  // namespace puzzlescope::y2024::day03
