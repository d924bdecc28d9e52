#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "grid/text_grid.hpp"

namespace puzzlescope::y2024::day08 {

struct Antenna {
  Point at;
  /// The one before it with the same frequency, or -1.
  int previous;
};

struct City {
  TextGrid map;
  /// In reading order.
  std::vector<Antenna> antennas;
  /// Of one frequency.
  std::int64_t pairs = 0;
};

City parse(std::string_view text);

/// The shortest move that leads from one cell to the next on a line through both ends of `gap`.
Point latticeStep(Point gap);

}  // namespace puzzlescope::y2024::day08
