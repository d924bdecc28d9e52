#pragma once

#include <string_view>

namespace puzzlescope::y2015::day03 {

/// The line of arrows.
std::string_view parse(std::string_view text);

/// The story's chapter and table for a part are numbered part − 1. They show this many moves.
inline constexpr int kMostMovesShown = 1'000'000;

}  // namespace puzzlescope::y2015::day03
