#pragma once

#include <span>
#include <string>

#include "puzzle/puzzle.hpp"

namespace puzzlescope {

/// Every puzzle, by year and day. The build generates it from the folders under core/puzzles.
std::span<const Puzzle* const> catalogue();

/// Throws InputError when the catalogue lacks it.
const Puzzle& findPuzzle(int year, int day);

/// Year, day and title, for a message.
std::string nameOf(const Puzzle& puzzle);

}  // namespace puzzlescope
