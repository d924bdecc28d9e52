#pragma once

// JSON's numbers and strings in full, for what the solver's short cuts do not cover.

#include <cstdint>

namespace puzzlescope::y2015::day12 {

/// Reads numbers as whole multiples of 10^-decimals.
struct NumberReader {
  int decimals = 0;
  /// The most decimal places that a number had.
  int decimalsSeen = 0;
  /// Whether the numbers so far could add up to more than 62 bits.
  bool isTooLarge = false;
  std::int64_t sumOfSizes = 0;
  /// Of the last number read.
  std::int64_t value = 0;

  /// Gives the place after the number.
  const char* read(const char* at);
};

struct StringEnd {
  /// After the closing quote.
  const char* at;
  bool isRed;
};

/// `at` is the opening quote.
StringEnd readString(const char* at);

}  // namespace puzzlescope::y2015::day12
