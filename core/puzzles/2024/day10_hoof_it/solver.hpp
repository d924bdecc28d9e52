#pragma once

#include <bit>
#include <cstdint>
#include <memory>
#include <string_view>

#include "grid/text_grid.hpp"

namespace puzzlescope::y2024::day10 {

/// What lies uphill of a cell: a set of 100 nearby summits, and the number of trails to them.
struct Uphill {
  std::uint64_t summits;
  std::uint64_t moreSummits : 40;
  /// At most 4 to the 9th.
  std::uint64_t trails : 24;

  int score() const { return std::popcount(summits) + std::popcount(std::uint64_t{moreSummits}); }
  int rating() const { return static_cast<int>(trails); }
};

class Survey {
 public:
  explicit Survey(const TextGrid& map);

  /// For a cell with a height, by its offset in the text.
  const Uphill& operator[](int offset) const { return cells_[offset + 1]; }

  std::int64_t totalScore = 0;
  std::int64_t totalRating = 0;

 private:
  /// The first is empty, and stands in for any neighbour that is no step up.
  std::unique_ptr<Uphill[]> cells_;
};

TextGrid parse(std::string_view text);

}  // namespace puzzlescope::y2024::day10
