#include "puzzle/slips.hpp"

#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day24 {

void findSlips(const Job& job, int part, Slips& slips) {
  const std::vector<int> weights = parse(job.text);
  Sleigh sleigh(weights, part);
  sleigh.budget = Budget(20'000'000);
  const auto add = [&](const char* description, const Group& group) {
    if (sleigh.budget.isSpent()) return;
    slips.add(description, sleigh.entanglement(group)).atRow(groupTable(part), 0);
  };
  Group fewest;
  int size = 0;
  while (fewest.empty() && !sleigh.budget.isSpent()) fewest = sleigh.bestOfSize(++size, false);
  add("The other packages are never checked. They must split into equal groups too.", fewest);

  // Taking the heaviest packages first meets the groups in another order.
  Group heaviestFirst;
  sleigh.forEachGroup(size, [&](const Group& group, double /*entanglement*/) {
    int i = size - 1;
    if (heaviestFirst.empty()) {
      add("The first small group found is taken. Compare the products of all of that size.", group);
    } else {
      while (i > 0 && weights[group[i]] == weights[heaviestFirst[i]]) --i;
      if (group[i] < heaviestFirst[i]) return true;
    }
    heaviestFirst = group;
    return true;
  });
  add("The heaviest packages that fit are taken. Another group can have a smaller product.",
      heaviestFirst);

  Group least = fewest;
  for (++size; size <= length(weights); ++size) {
    const Group group = sleigh.bestOfSize(size, false);
    if (!group.empty() && sleigh.isLessEntangled(group, least)) least = group;
  }
  add("The least product of any size is taken. The fewest packages come first.", least);
}

}  // namespace puzzlescope::y2015::day24
