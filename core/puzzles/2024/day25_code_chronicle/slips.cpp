#include "puzzle/slips.hpp"

#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day25 {

void findSlips(const Job& job, int /*part*/, Slips& slips) {
  const Schematics all = parse(job.text);
  const int room = all.locks.tallest;
  const std::vector<int> right = countFits(all.locks, all.keys, room);
  const auto add = [&](int wrongRoom, const char* description) {
    const std::vector<int> wrong = countFits(all.locks, all.keys, wrongRoom);
    slips.addSum(
        description, kLockTable, all.locks.count, [&](int lock) { return right[lock]; },
        [&](int lock) { return wrong[lock]; });
  };
  add(room - 1, "A pin and a tooth that just touch are taken to overlap. They fit.");
  add(room - 2, "Heights include the full row, but the room between the full rows does not.");
  for (const int extra : {1, 2}) {
    add(room + extra, "The room includes a full row or both, but the heights do not.");
  }
}

}  // namespace puzzlescope::y2024::day25
