#pragma once

#include <string_view>

#include "grid/text_grid.hpp"
#include "math/random.hpp"

namespace puzzlescope {

struct Maze {
  TextGrid tiles;
  Point start;
  Point end;
};

/// Reads a map of '#' and '.' with one 'S' and one 'E'.
Maze parseMaze(std::string_view text);

/// A walled square maze of '#' and '.', of odd side, with one route between any two tiles.
Grid<char> carveMaze(int side, Random& random);

}  // namespace puzzlescope
