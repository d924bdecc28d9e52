#pragma once

#include <cstdint>
#include <string_view>

#include "puzzle/settings.hpp"

namespace puzzlescope::y2015::day25 {

inline constexpr std::int64_t kLargestNumber = 2'000'000'000;

inline constexpr Setting kFirst{
    .key = "first", .label = "First code", .fallback = 20151125, .min = 0, .max = kLargestNumber};
inline constexpr Setting kMultiplier{.key = "multiplier",
                                     .label = "Multiplier",
                                     .fallback = 252533,
                                     .min = 0,
                                     .max = kLargestNumber};
inline constexpr Setting kModulus{
    .key = "modulus", .label = "Modulus", .fallback = 33554393, .min = 1, .max = kLargestNumber};

enum { kSheetChapter, kLeapChapter };

/// From 1,1.
struct Entry {
  std::int64_t row;
  std::int64_t column;

  /// The diagonals, and the codes, that are written before this one.
  std::int64_t diagonalsBefore() const { return row + column - 2; }
  std::int64_t codesBefore() const {
    const auto diagonals = static_cast<std::uint64_t>(diagonalsBefore());
    return static_cast<std::int64_t>(diagonals * (diagonals + 1) / 2) + column - 1;
  }
};

Entry parse(std::string_view text);

struct Generator {
  explicit Generator(const Settings& settings)
      : first(settings[kFirst]), multiplier(settings[kMultiplier]), modulus(settings[kModulus]) {}

  /// The code that lies some steps after another.
  std::int64_t advance(std::int64_t code, std::int64_t steps) const;
  std::int64_t codeAfter(std::int64_t steps) const { return advance(first, steps); }

  std::int64_t first;
  std::int64_t multiplier;
  std::int64_t modulus;
};

}  // namespace puzzlescope::y2015::day25
