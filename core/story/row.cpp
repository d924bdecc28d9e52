#include "story/row.hpp"

namespace puzzlescope {

void Row::endCell() { cells += '\t'; }

void Row::link(int chapter, int step) { moment = {chapter, step}; }

void Row::link(int chapter, int step, Place at) {
  link(chapter, step);
  place = at;
}

}  // namespace puzzlescope
