#pragma once

#include <string_view>

#include "puzzle/tour_parts.hpp"

namespace puzzlescope::y2015::day09 {

constexpr TourQuestion questionOf(int part) {
  return {part == 1 ? Tours::kLeast : Tours::kMost, Tours::kOpen};
}

Links parse(std::string_view text);

}  // namespace puzzlescope::y2015::day09
