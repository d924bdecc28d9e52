#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "puzzle/settings.hpp"

namespace puzzlescope::y2024::day02 {

inline constexpr Setting kGap{
    .key = "gap", .label = "Largest safe step", .fallback = 3, .min = 1, .max = 1'000'000};

using Levels = std::span<const std::int64_t>;

/// Every report, end to end.
struct Reports {
  int count() const { return static_cast<int>(starts.size()) - 1; }
  Levels operator[](int report) const {
    return {levels.data() + starts[report], levels.data() + starts[report + 1]};
  }

  std::vector<std::int64_t> levels;
  std::vector<int> starts;
};

Reports parse(std::string_view text);

inline constexpr int kNone = -1;

/// The first level that is no safe step from the one before, leaving out `removed`; or kNone.
/// The first step sets the direction.
int findFault(Levels levels, int gap, int removed = kNone);

struct Verdict {
  Verdict(Levels levels, int gap);

  bool passes(int part) const { return fault == kNone || (part == 2 && removed != kNone); }

  int fault;
  /// A level whose removal mends the fault, or kNone.
  int removed = kNone;
};

}  // namespace puzzlescope::y2024::day02
