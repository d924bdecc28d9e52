#include "fall.hpp"

#include <algorithm>
#include <bit>

namespace puzzlescope::y2024::day18 {
namespace {

/// How many cells and bytes may be gone through to learn the route's length after every byte.
constexpr int kMeasuringBudget = 30'000'000;

}  // namespace

Fall::Fall(const Job& job)
    : size(job.settings.small(kSize)),
      bytes(parse(job.text, size)),
      batch(std::min(job.settings.small(kBytes), bytes.count)),
      lineOf({size, size}, kNeverFalls) {
  for (int line = bytes.count - 1; line >= 0; --line) lineOf[bytes[line]] = line;
  Memory memory(bytes, size);
  blocker = memory.findBlocker(size);
  last = isCut() ? blocker + 1 : bytes.count;
  measureRoutes(memory);
}

int Fall::knownSteps(int fallen) const {
  while (steps[fallen] == kUnmeasured) --fallen;
  return steps[fallen];
}

/// The length never shrinks, so between two equal lengths there is nothing to measure.
void Fall::measureRoutes(Memory& memory) {
  steps = std::vector<int>(last + 1, kUnmeasured);
  steps[0] = 2 * (size - 1);
  steps[last] = memory.fewestSteps(last, size);
  int searches = kMeasuringBudget / (lineOf.area() + last);
  for (int gap = static_cast<int>(std::bit_floor(static_cast<unsigned>(last))); gap > 0; gap /= 2) {
    for (int fallen = gap; fallen < last; fallen += 2 * gap) {
      if (steps[fallen - gap] == steps[std::min(fallen + gap, last)]) {
        steps[fallen] = steps[fallen - gap];
      } else if (--searches >= 0) {
        steps[fallen] = memory.fewestSteps(fallen, size);
      }
    }
  }
}

Flood Fall::searchAfter(int fallen) const {
  Flood search = flood(lineOf, {}, [&](Point from, Point to) {
    return lineOf[from] >= fallen && lineOf[to] >= fallen;
  });
  if (lineOf.cells[0] < fallen) {
    search.order.clear();
    search.distance.cells[0] = -1;
  }
  return search;
}

}  // namespace puzzlescope::y2024::day18
