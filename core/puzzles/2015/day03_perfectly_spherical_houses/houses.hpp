#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "grid/point.hpp"
#include "math/key_index.hpp"

namespace puzzlescope::y2015::day03 {

/// North is up, so y falls.
Point stepOf(char arrow);

/// A set of houses, however far apart.
class Houses {
 public:
  /// Whether the house is new.
  bool add(Point house);
  /// Adds the house at the start and those after every `stride`th move from `first` on.
  void addWalk(std::string_view moves, int first, int stride);

  int count = 0;

 private:
  /// Blocks of 8 by 8 houses, with a bit for each.
  NumberIndex blocks_;
  std::vector<std::uint64_t> bits_;
  std::uint64_t lastKey_ = 0;
  int lastBlock_ = -1;
};

/// The houses that some walkers, taking turns, visit.
int countSparsely(std::string_view moves, int walkers);

}  // namespace puzzlescope::y2015::day03
