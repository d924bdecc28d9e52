#pragma once

#include <vector>

#include "math/function_ref.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day21 {

/// Every legal outfit, cheapest first. Its index is its row in the story's table.
std::vector<Outfit> listOutfits();

/// The first outfit that passes, from the cheapest up in part 1 and the dearest down in part 2.
/// -1 when none does.
int findOutfit(const std::vector<Outfit>& outfits, int part,
               FunctionRef<bool(const Outfit&)> passes);

}  // namespace puzzlescope::y2015::day21
