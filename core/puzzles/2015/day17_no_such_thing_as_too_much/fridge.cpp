#include "math/lists.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day17 {

namespace {

UInt128 cappedSum(UInt128 a, UInt128 b) { return a + b < a ? kTooMany : a + b; }

}  // namespace

Fridge::Fridge(int litres) : byAmount(litres + 1) { byAmount[0] = {1, 1, 0}; }

void Fridge::add(int size) {
  Ways* const ways = byAmount.data();
  for (int amount = length(byAmount) - 1; amount >= size; --amount) {
    const Ways rest = ways[amount - size];
    Ways& total = ways[amount];
    total.all = cappedSum(total.all, rest.all);
    if (rest.fewest >= total.fewest) continue;
    total.tightest = cappedSum(rest.fewest + 1 == total.fewest ? total.tightest : 0, rest.tightest);
    total.fewest = rest.fewest + 1;
  }
}

}  // namespace puzzlescope::y2015::day17
