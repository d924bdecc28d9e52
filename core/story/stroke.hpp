#pragma once

#include <algorithm>

#include "story/world.hpp"

namespace puzzlescope {

/// A line's thickness that stays fine on a tiny grid and visible on a large one.
inline float strokeFor(const World& world) {
  return 0.07F + std::min(std::max(world.width, world.height), 150.0F) / 220;
}

}  // namespace puzzlescope
