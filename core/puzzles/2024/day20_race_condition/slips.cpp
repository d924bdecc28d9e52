#include "puzzle/slips.hpp"

#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day20 {

void findSlips(const Job& job, int part, Slips& slips) {
  const Race race(job.text);
  const Rules rules = rulesOf(job.settings, part);
  const std::vector<int> right = race.countCheats(rules);
  const auto add = [&](const char* description, Slips::RowValue wrong) {
    slips.addSum(
        description, kTileTable, length(right), [&](int tile) { return right[tile]; }, wrong);
  };
  std::vector<int> other = race.countCheats({rules.longest, rules.leastSaving + 1});
  const auto others = [&](int tile) { return other[tile]; };
  add("Only savings above the threshold are counted. One that equals it counts too.", others);
  other = race.countCheats({rules.longest, rules.leastSaving, 0});
  add("The cheat's own steps are taken as free. Each takes time, which comes off the saving.",
      others);
  if (part == 1) return;
  other = race.countCheats({rules.longest - 1, rules.leastSaving});
  add("Cheats stop one step short. One of exactly the longest length is allowed.", others);
  add("Only cheats of the full length are counted. Shorter ones count too.",
      [&](int tile) { return right[tile] - other[tile]; });
}

}  // namespace puzzlescope::y2024::day20
