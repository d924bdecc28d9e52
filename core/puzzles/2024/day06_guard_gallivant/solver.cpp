// An obstruction matters only on the guard's own route, and only from the moment when the guard
// would first enter its cell. So one walk lists the cells to try, and Trials judges each.

#include "solver.hpp"

#include <algorithm>
#include <cstring>

#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "trials.hpp"

namespace puzzlescope::y2024::day06 {

[[gnu::noinline]] Lab parse(std::string_view text) {
  static constexpr CharSet kSymbols{".#^>v<"};
  static constexpr CharSet kScenery{".#\n"};
  const TextGrid map = parseGrid(text, kSymbols, "., # or the guard (^)");
  const char* const guard = skipAll(map.data, kScenery);
  if (*guard == '\0') fail(map.data, "the map has no guard (^)");
  const char* const second = skipAll(guard + 1, kScenery);
  if (*second != '\0') fail(second, "found a second guard; there must be only one");
  int heading = 0;
  while (kHeadingArrows[heading] != *guard) ++heading;
  return {map, {map.pointOfOffset(static_cast<int>(guard - map.data)), heading}};
}

[[gnu::noinline]] std::vector<std::uint8_t> framed(const TextGrid& map) {
  std::vector<std::uint8_t> cells(map.text().size() + map.stride() * 2, '\n');
  std::memcpy(&cells[map.stride()], map.data, map.text().size());
  return cells;
}

Patrol::Patrol(const Lab& lab) : map(lab.map) {
  // A visited cell has its top bit set, and a bit for each heading that was stopped there.
  constexpr std::uint8_t kVisited = 0x80;
  std::vector<std::uint8_t> padded = framed(map);
  std::uint8_t* const cells = &padded[map.stride()];
  const auto found = scratch<int>(map.area());
  int count = 0;
  int at = map.offsetOf(lab.guard.cell);
  cells[at] = kVisited;
  for (int heading = lab.guard.heading;; heading = turnRight(heading)) {
    const int step = map.offsetOf(kSteps[heading]);
    // Obstacles and line ends sort below the rest.
    for (std::uint8_t ahead = 0; (ahead = cells[at + step]) > '#';) {
      at += step;
      found[count] = at * 4 + heading;
      count += ahead < kVisited ? 1 : 0;
      cells[at] = std::max(ahead, kVisited);
    }
    leaves = cells[at + step] == '\n';
    if (leaves || (cells[at] >> heading & 1) != 0) break;
    cells[at] |= 1 << heading;
  }
  entries.assign(found.get(), found.get() + count);
}

[[gnu::cold]] int idleTraps(const Patrol& patrol) {
  return patrol.leaves ? 0 : countByte(patrol.map.text(), '.') - patrol.size();
}

void solve(Job& job) {
  const Lab lab = parse(job.text);
  const Patrol patrol(lab);
  if (patrol.leaves) {
    job.answer(1, patrol.size() + 1);
  } else {
    job.none(1, "The guard walks in a loop and never leaves the map.");
  }
  if (!job.wants(2)) return;
  Trials trials(patrol);
  int traps = idleTraps(patrol);
  for (int i = 0; i < patrol.size(); ++i) traps += trials.traps(patrol.entry(i)) ? 1 : 0;
  job.answer(2, traps);
}

}  // namespace puzzlescope::y2024::day06
