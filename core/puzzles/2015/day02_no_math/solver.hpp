#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <vector>

namespace puzzlescope::y2015::day02 {

struct Present {
  std::int64_t a, b, c;

  /// Shortest side first.
  Present sorted() const {
    const std::int64_t least = std::min(std::min(a, b), c);
    const std::int64_t most = std::max(std::max(a, b), c);
    return {least, a + b + c - least - most, most};
  }

  // These take the first two sides to be the shortest.
  std::int64_t surface() const { return 2 * (a * b + b * c + c * a); }
  std::int64_t slack() const { return a * b; }
  std::int64_t wrap() const { return 2 * (a + b); }
  std::int64_t bow() const { return a * b * c; }
  /// Paper in part 1, ribbon in part 2.
  std::int64_t need(int part) const { return part == 1 ? surface() + slack() : wrap() + bow(); }
};

/// With their sides as given.
std::vector<Present> parse(std::string_view text);

}  // namespace puzzlescope::y2015::day02
