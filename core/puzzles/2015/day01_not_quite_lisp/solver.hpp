#pragma once

#include <string_view>

namespace puzzlescope::y2015::day01 {

/// The brackets.
std::string_view parse(std::string_view text);

constexpr int climbOf(char bracket) { return bracket == '(' ? 1 : -1; }

/// The floor that some brackets lead to from the ground.
int floorAfter(std::string_view brackets);

/// The position, from 1, of the first bracket that leads to a floor of 0 or less; 0 if none does.
int firstReaching(std::string_view brackets, int wanted);

}  // namespace puzzlescope::y2015::day01
