#include "puzzle/slips.hpp"

#include "math/key_index.hpp"
#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day17 {

void findSlips(const Job& job, int part, Slips& slips) {
  const std::vector<int> sizes = parse(job.text);
  const int litres = job.settings.small(kLitres);
  Fridge right(litres);
  Fridge distinct(litres);
  Fridge reused(litres);
  NumberIndex seen;
  int firstTwin = 0;
  for (int row = 0; row < length(sizes); ++row) {
    const int size = sizes[row];
    right.add(size);
    const int known = seen.size();
    if (seen.add(size) == known) {
      distinct.add(size);
    } else if (firstTwin == 0) {
      firstTwin = row;
    }
    for (int amount = size; amount <= litres && part == 1; ++amount) {
      reused.byAmount[amount].all += reused.byAmount[amount - size].all;
    }
  }
  slips
      .add("Containers of one size are merged, as in a set. Each is a container of its own.",
           distinct.byAmount[litres].forPart(part))
      .atRow(kContainerTable, firstTwin);
  if (part == 1) {
    slips
        .add("A container can be used again. Go through the amounts from the largest down.",
             reused.byAmount[litres].all)
        .atRow(kContainerTable, 0);
  } else {
    slips
        .add("This is the fewest containers. The answer is the number of ways to use that few.",
             right.byAmount[litres].fewest)
        .atRow(kContainerTable, length(sizes) - 1);
  }
}

}  // namespace puzzlescope::y2015::day17
