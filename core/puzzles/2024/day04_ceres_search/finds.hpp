#pragma once

#include <vector>

#include "solver.hpp"

namespace puzzlescope::y2024::day04 {

/// The plain search, which lists what the solver only counts. A find is a cell's Extent index × 8 +
/// a direction of kAround: for a word its X and the way it reads, and for a cross its A and the
/// side that its two Ms are on. The story's chapter and table for a part are numbered part − 1.
std::vector<int> listFinds(const TextGrid& letters, int part);

}  // namespace puzzlescope::y2024::day04
