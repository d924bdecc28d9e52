#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace puzzlescope::y2024::day25 {

enum { kLockTable, kKeyTable };

/// The heights of one lock's pins or one key's teeth.
using Heights = std::span<const std::uint8_t>;

/// All the locks, or all the keys.
struct Shapes {
  int columns = 0;
  /// The rows but the top and bottom ones: also the most that a pin and a tooth may add up to.
  int tallest = 0;
  int count = 0;
  std::vector<std::uint8_t> heights;

  Heights operator[](int index) const {
    return Heights(heights).subspan(static_cast<std::size_t>(index) * columns, columns);
  }
};

struct Schematics {
  Shapes locks;
  Shapes keys;
};

Schematics parse(std::string_view text);

/// For each of one kind, how many of the other kind add up with it to at most `room` everywhere.
std::vector<int> countFits(const Shapes& each, const Shapes& others, int room);
std::int64_t sumOf(const std::vector<int>& fits);

}  // namespace puzzlescope::y2024::day25
