#pragma once

#include <bit>
#include <cstdint>

#include "math/integers.hpp"

namespace puzzlescope {

/// log2(count + 1) to within 0.09: enough for a shade, and it keeps std::log2's tables out of the
/// module.
inline double roughLog2(UInt128 count) {
  const auto bits = std::bit_cast<std::int64_t>(static_cast<double>(count) + 1);
  return static_cast<double>(bits) * 0x1p-52 - 1023;
}

}  // namespace puzzlescope
