#pragma once

#include "grid/grid.hpp"
#include "math/random.hpp"

namespace puzzlescope {

/// A walled square maze of '#' and '.', of odd side, with one route between any two tiles.
Grid<char> carveMaze(int side, Random& random);

}  // namespace puzzlescope
