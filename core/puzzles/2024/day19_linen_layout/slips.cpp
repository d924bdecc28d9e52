#include "puzzle/slips.hpp"

#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day19 {
namespace {

bool greedMakes(const Towels& towels, std::string_view design, Budget& budget) {
  std::vector<int> furthest(design.size() + 1);
  towels.forEachPlacing(design, [&](int start, int end) {
    furthest[start] = end;
    return budget.spend();
  });
  int made = 0;
  while (furthest[made] > 0) made = furthest[made];
  return made == length(design);
}

}  // namespace

void findSlips(const Job& job, int part, Slips& slips) {
  const Order order = parse(job.text);
  Towels right(order.towels);
  Budget budget(kMostPlacings);
  const auto add = [&](const char* description, FunctionRef<UInt128(std::string_view)> waysOf) {
    const auto score = [&](UInt128 ways) { return part == 1 && ways > 0 ? 1 : ways; };
    UInt128 sum = 0;
    int first = -1;
    for (int row = 0; row < length(order.designs); ++row) {
      const UInt128 wrong = score(waysOf(order.designs[row]));
      sum += wrong;
      if (first < 0 && wrong != score(right.count(order.designs[row], budget))) first = row;
    }
    if (first >= 0 && !budget.isSpent()) slips.add(description, sum).atRow(0, first);
  };
  const auto addFewer = [&](const char* description, std::span<const std::string_view> kept) {
    Towels fewer(kept);
    add(description, [&](std::string_view design) { return fewer.count(design, budget); });
  };

  if (part == 1) {
    add("The longest towel that fits is always taken. That can be a dead end: try the others too.",
        [&](std::string_view design) { return greedMakes(right, design, budget); });
  }
  addFewer("The last towel never fits, as when it keeps the line's end. Trim the line.",
           std::span(order.towels).first(order.towels.size() - 1));
  std::size_t longest = 0;
  for (const std::string_view towel : order.towels) longest = std::max(longest, towel.size());
  std::vector<std::string_view> shorter;
  for (const std::string_view towel : order.towels) {
    if (towel.size() < longest) shorter.push_back(towel);
  }
  addFewer("The longest towels are never tried. A range of lengths ends one short.", shorter);
}

}  // namespace puzzlescope::y2024::day19
