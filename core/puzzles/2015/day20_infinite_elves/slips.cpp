#include "puzzle/slips.hpp"

#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day20 {

void findSlips(const Job& job, int part, Slips& slips) {
  const std::int64_t target = parse(job.text);
  const Rules right(job.settings, part);
  const auto add = [&](const char* description, int extra, int presents, int visits) {
    Rules rules = right;
    rules.presents = presents;
    rules.visits = visits;
    slips.add(description, findHouse(target + extra, rules)).atStep(part * 2 - 1, 0);
  };
  add("A house must beat the target. Meeting it is enough.", 1, right.presents, right.visits);
  add("Each elf leaves only its own number. It leaves 10 times that, or 11 in part 2.", 0, 1,
      right.visits);
  if (part == 1) return;
  add("Elves still leave 10 times their number. In part 2 it is 11.", 0, 10, right.visits);
  add("Elves never stop. In part 2 each has a last house.", 0, right.presents, kEndless);
  for (const int visits : {right.visits - 1, right.visits + 1}) {
    if (visits == kEndless || visits > kVisits.max) continue;
    add("Each elf's count of houses is off by one.", 0, right.presents, visits);
  }
}

}  // namespace puzzlescope::y2015::day20
