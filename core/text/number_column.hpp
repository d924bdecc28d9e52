#pragma once

#include <string_view>
#include <vector>

namespace puzzlescope {

/// Prepared text with one whole number a line, each from `least` to `most`.
std::vector<int> parseColumn(std::string_view text, int least, int most, int mostLines);

}  // namespace puzzlescope
