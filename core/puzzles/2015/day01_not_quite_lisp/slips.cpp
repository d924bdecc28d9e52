#include "puzzle/slips.hpp"

#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day01 {

void findSlips(const Job& job, int part, Slips& slips) {
  const std::string_view brackets = parse(job.text);
  if (part == 1) {
    const int floor = floorAfter(brackets);
    slips.add("The line end is taken for a closing bracket.", floor - 1)
        .atStep(0, length(brackets));
    slips.add("Up and down are swapped. An opening bracket goes up.", -floor).atStep(0, 1);
    return;
  }
  const int position = firstReaching(brackets, -1);
  slips.add("Positions are counted from 0. The first bracket is at 1.", position - 1)
      .atStep(1, position);
  if (const int ground = firstReaching(brackets, 0); ground > 0 && ground < position) {
    slips.add("The search stops at floor 0. The basement is floor -1.", ground).atStep(1, ground);
  }
  int last = length(brackets);
  for (int floor = floorAfter(brackets); floor != -1;) floor -= climbOf(brackets[--last]);
  slips.add("A later visit to floor -1 replaces the first. Stop at the first.", last)
      .atStep(0, last);
}

}  // namespace puzzlescope::y2015::day01
