#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "math/integers.hpp"
#include "puzzle/settings.hpp"

namespace puzzlescope::y2024::day13 {

inline constexpr std::int64_t kFarthest = 1'000'000'000'000'000'000;
inline constexpr Setting kLimit{
    .key = "limit", .label = "Most presses in part 1", .fallback = 100, .max = kFarthest};
inline constexpr Setting kOffset{.key = "offset",
                                 .label = "Prize offset in part 2",
                                 .fallback = 10'000'000'000'000,
                                 .max = kFarthest};

inline constexpr int kCostOfA = 3;
inline constexpr int kCostOfB = 1;

struct Move {
  std::int64_t x, y;
};

struct Machine {
  Move a, b, prize;
};

std::vector<Machine> parse(std::string_view text);

struct Rules {
  Rules(const Settings& settings, int part);

  std::int64_t offset;
  std::int64_t limit;
  int costOfA = kCostOfA;
  int costOfB = kCostOfB;
};

/// One machine, played under one part's rules.
struct Play {
  enum Verdict { kWon, kFractional, kNegative, kOverLimit, kNoMix };

  Play(const Machine& machine, const Rules& rules);

  /// With the offset.
  Move prize;
  /// Cramer's rule, with signs chosen so that the determinant is not negative.
  Int128 determinant, numeratorOfA, numeratorOfB;
  /// The quotients rounded towards zero or, for parallel buttons, the cheapest mix.
  Int128 a = 0, b = 0;
  Verdict verdict = kNoMix;
  /// 0 unless won.
  std::int64_t tokens = 0;
};

}  // namespace puzzlescope::y2024::day13
