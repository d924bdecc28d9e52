#pragma once

#include "text/bytes.hpp"

namespace puzzlescope {

inline constexpr CharSet kHexDigits{"0-9a-fA-F"};

/// The value of one of kHexDigits.
constexpr int hexValue(char digit) { return (digit & 15) + (digit > '9' ? 9 : 0); }

}  // namespace puzzlescope
