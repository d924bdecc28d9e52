#pragma once

#include <string_view>

namespace puzzlescope {

/// 0 where the name does not say.
struct NamedDate {
  int year = 0;
  int day = 0;
};

/// Reads paths such as 2024_16_input.txt, input/2024/day16.txt, y2015/d04.in and 16.txt.
NamedDate dateInFileName(std::string_view path);

}  // namespace puzzlescope
