#pragma once

#include "reading/narration.hpp"

namespace puzzlescope {

/// What is at a point of the main pane: the topmost mark with a row, or else the cell.
Inspection inspect(const Narration& narration, int step, Place place);

}  // namespace puzzlescope
