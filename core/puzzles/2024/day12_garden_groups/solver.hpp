#pragma once

#include <array>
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

  /// The first run of the same region.
  int rootOf(int run) { return branches_.root(branchOf_[run]); }

  /// Each run's offset in the text, and then the text's size.
  std::unique_ptr<int[]> starts;
  int runs;

  /// By run: the whole region's at its root. All others have no area, and nor have line ends.
  std::unique_ptr<Tally[]> tallies;

 private:
  /// Gives how many pairs of branches it wrote to `meetings`.
  int joinRows(const TextGrid& plants, std::array<int, 2>* meetings);

  /// A run continues the branch of a run above it, or starts one that is known by its number.
  std::unique_ptr<int[]> branchOf_;
  UnionFind branches_;
};

TextGrid parse(std::string_view text);

}  // namespace puzzlescope::y2024::day12
