#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "grid/text_grid.hpp"
#include "math/union_find.hpp"

namespace puzzlescope::y2024::day12 {

struct Tally {
  int area;
  int perimeter;
  int sides;

  /// What a part multiplies the area by.
  int fencing(int part) const { return part == 1 ? perimeter : sides; }
  std::int64_t price(int part) const { return std::int64_t{area} * fencing(part); }
};

/// The garden's text cut into runs of one character, and the runs joined into regions.
class Survey {
 public:
  explicit Survey(const TextGrid& plants);

  /// Each run's offset in the text, and then the text's size.
  std::unique_ptr<int[]> starts;
  int runs;
  /// A region's root is its first run.
  UnionFind regions;
  /// By run: the whole region's at its root. All others have no area, and nor have line ends.
  std::unique_ptr<Tally[]> tallies;

 private:
  void joinRows(const TextGrid& plants);
};

TextGrid parse(std::string_view text);

}  // namespace puzzlescope::y2024::day12
