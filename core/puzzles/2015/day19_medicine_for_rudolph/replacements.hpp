#pragma once

#include "solver.hpp"

namespace puzzlescope::y2015::day19 {

enum { kReplacementTable, kStepTable };

/// Every replacement from left to right, as in the story's table. Of those that give one molecule,
/// all but the first have that one as their twin. Empty past the budget.
std::vector<Replacement> listReplacements(const Machine& machine);

}  // namespace puzzlescope::y2015::day19
