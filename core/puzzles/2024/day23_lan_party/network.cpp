#include "solver.hpp"

namespace puzzlescope::y2024::day23 {

std::vector<int> Network::laterNeighbours(int computer) const {
  std::vector<int> later;
  for (const int other : neighbours(computer)) {
    if (degree(other) + (other > computer ? 1 : 0) > degree(computer)) later.push_back(other);
  }
  return later;
}

void Network::forEachTrio(Budget& budget, FunctionRef<void(int, int, int)> visit) const {
  for (int first = 0; first < size(); ++first) {
    const std::vector<int> later = laterNeighbours(first);
    for (int i = 0; i < length(later); ++i) {
      if (!budget.spend(std::int64_t{kLookupCost} * i)) return;
      for (int j = 0; j < i; ++j) {
        if (areLinked(later[i], later[j])) visit(first, later[j], later[i]);
      }
    }
  }
}

std::string Network::password(const std::vector<int>& party) const {
  std::string text;
  for (const int i :
       orderWith(length(party), [&](int a, int b) { return names[party[a]] < names[party[b]]; })) {
    append(text, text.empty() ? "{}" : ",{}", names[party[i]]);
  }
  return text;
}

}  // namespace puzzlescope::y2024::day23
