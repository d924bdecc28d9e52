#include "puzzle/slips.hpp"

#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day21 {

void findSlips(const Job& job, int part, Slips& slips) {
  const std::vector<Code> codes = parse(job.text);
  const int robots = job.settings.small(kRobots[part - 1]);
  const Chain right(robots);
  const auto add = [&](Flaw flaw, int counted, const char* description) {
    if (counted < 0 || counted > kMostRobots) return;
    const Chain wrong(counted, flaw);
    int row = 0;
    while (row + 1 < length(codes) &&
           wrong.presses(codes[row], counted) == right.presses(codes[row], robots)) {
      ++row;
    }
    slips.add(description, sumComplexities(codes, wrong, counted)).atRow(0, row);
  };
  add(Flaw::kCrossesGap, robots, "An arm passes over a keypad's gap. It must go round.");
  add(Flaw::kAcrossFirst, robots,
      "Sideways moves always come first, where the gap allows. Price both orders.");
  add(Flaw::kUpOrDownFirst, robots,
      "Up and down always come first, where the gap allows. Price both orders.");
  add(Flaw::kNone, robots - 1, "The chain is one robot short. The one at the door is extra.");
  add(Flaw::kNone, robots + 1, "The chain has one robot too many. Your own pad needs none.");
}

}  // namespace puzzlescope::y2024::day21
