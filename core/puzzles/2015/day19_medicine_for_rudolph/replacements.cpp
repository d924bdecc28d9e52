#include "replacements.hpp"

#include "math/lists.hpp"
#include "math/union_find.hpp"

namespace puzzlescope::y2015::day19 {

std::vector<Replacement> listReplacements(const Machine& machine) {
  std::vector<Replacement> found;
  countMolecules(machine, &found);
  UnionFind alike(length(found));
  for (int index = 0; index < length(found); ++index) {
    if (found[index].twin >= 0) alike.join(index, found[index].twin);
  }
  std::vector<int> firstRow(found.size(), -1);
  std::vector<Replacement> rows;
  for (const int index : orderBy(length(found), [&](int i) { return found[i].at; })) {
    int& first = firstRow[alike.root(index)];
    rows.push_back({found[index], first});
    if (first < 0) first = length(rows) - 1;
  }
  return rows;
}

}  // namespace puzzlescope::y2015::day19
