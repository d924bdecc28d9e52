#pragma once

#include <string_view>

#include "grid/text_grid.hpp"

namespace puzzlescope::y2024::day04 {

inline constexpr std::string_view kWord = "XMAS";

TextGrid parse(std::string_view text);

}  // namespace puzzlescope::y2024::day04
