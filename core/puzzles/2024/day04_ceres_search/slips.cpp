#include "puzzle/slips.hpp"

#include "finds.hpp"
#include "math/lists.hpp"
#include "puzzle/job.hpp"

namespace puzzlescope::y2024::day04 {

void findSlips(const Job& job, int part, Slips& slips) {
  const TextGrid letters = parse(job.text);
  const std::vector<int> finds = listFinds(letters, part);
  const auto addMissing = [&](const char* description, Slips::RowValue isKept) {
    slips.addSum(description, part - 1, length(finds), [](int /*row*/) { return 1; }, isKept);
  };
  // It points at the find that comes next after the first false one.
  const auto addExtra = [&](const char* description, FunctionRef<int(Point)> falseFindsAt) {
    int extra = 0;
    int first = 0;
    for (int index = letters.area() - 1; index >= 0; --index) {
      const int found = falseFindsAt(letters.pointAt(index));
      extra += found;
      if (found != 0) first = index;
    }
    slips.add(description, length(finds) + extra)
        .atStep(part - 1,
                firstPassing(length(finds), [&](int i) { return finds[i] / 8 >= first; }));
  };

  if (part == 1) {
    addMissing("Words that read backwards or upwards are missed. All eight directions count.",
               [&](int row) { return finds[row] % 8 < 4; });
    addMissing("Each X is counted once at most. It can start several words.",
               [&](int row) { return row == 0 || finds[row] / 8 != finds[row - 1] / 8; });
    addExtra("Negative indices wrap round, as in Python, so words run over the top and left edges.",
             [&](Point cell) {
               int found = 0;
               for (const Point step : kAround) {
                 bool matches = !letters.contains(cell + step * 3);
                 for (int i = 0; matches && i < 4; ++i) {
                   const Point at = cell + step * i;
                   const Point wrap{at.x < 0 ? letters.width : 0, at.y < 0 ? letters.height : 0};
                   matches = letters.at(at + wrap, '.') == kWord[i];
                 }
                 found += matches ? 1 : 0;
               }
               return found;
             });
    return;
  }
  // Whether the letters in two directions from an A are the two given, in either order.
  const auto flank = [&](Point cell, int direction, const char* pair) {
    const char one = letters.at(cell + kAround[direction], '.');
    const char other = letters.at(cell - kAround[direction], '.');
    return letters[cell] == 'A' &&
           ((one == pair[0] && other == pair[1]) || (one == pair[1] && other == pair[0]));
  };
  addExtra("Plus shapes are counted too. Only diagonals make an X.",
           [&](Point cell) { return flank(cell, 0, "MS") && flank(cell, 2, "MS"); });
  addExtra("Any two Ms and two Ss round an A are accepted. MAM crossing SAS is no X-MAS.",
           [&](Point cell) {
             return (flank(cell, 1, "MM") && flank(cell, 3, "SS")) ||
                    (flank(cell, 1, "SS") && flank(cell, 3, "MM"));
           });
}

}  // namespace puzzlescope::y2024::day04
