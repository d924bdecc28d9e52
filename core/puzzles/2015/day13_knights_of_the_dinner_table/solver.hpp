#pragma once

#include <string_view>

#include "puzzle/tour_parts.hpp"

namespace puzzlescope::y2015::day13 {

constexpr TourQuestion questionOf(int part) {
  return {Tours::kMost, part == 1 ? Tours::kClosed : Tours::kOpen};
}

/// How each guest feels about each other: 0 where the input does not say.
Links parse(std::string_view text);

/// What each pair gains in all from sitting together.
Links mutual(Links feelings);

}  // namespace puzzlescope::y2015::day13
