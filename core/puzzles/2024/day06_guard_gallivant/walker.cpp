#include "walker.hpp"

#include <cstdlib>
#include <utility>

namespace puzzlescope::y2024::day06 {

int Walk::lengthOf(int leg) const {
  const Point way = corners[leg + 1].cell - corners[leg].cell;
  return std::abs(way.x + way.y);
}

std::int64_t Walk::work() const {
  std::int64_t steps = 0;
  for (int leg = 0; leg < legs(); ++leg) steps += lengthOf(leg) + 10;
  return steps;
}

Walker::Walker(const TextGrid& map) : map_(map), cells_(framed(map)), turned_(cells_.size()) {}

const Walk& Walker::walkFrom(Pose entry, bool hasty) {
  return walk({entry.cell - kSteps[entry.heading], entry.heading}, entry.cell, hasty);
}

const Walk& Walker::walk(Pose from, Point obstruction, bool hasty) {
  std::uint8_t* const cells = &cells_[map_.stride()];
  const int blocked = obstruction == kNowhere ? -1 : map_.offsetOf(obstruction);
  const std::uint8_t covered = std::exchange(cells[blocked], blocked < 0 ? '\n' : '#');
  walk_.corners.clear();
  walk_.loopStart = -1;
  int at = map_.offsetOf(from.cell);
  bool isOut = false;
  for (Pose pose = from;;) {
    walk_.corners.push_back(pose);
    if (isOut) break;
    if ((turned_[at] >> pose.heading & 1) != 0) {
      while (walk_.corners[++walk_.loopStart] != pose) continue;
      break;
    }
    turned_[at] |= 1 << pose.heading;
    const int step = map_.offsetOf(kSteps[pose.heading]);
    int steps = hasty && walk_.legs() > 0 && cells[at + step] == '#' ? 1 : 0;
    for (at += steps * step; cells[at + step] > '#'; at += step) ++steps;
    isOut = cells[at + step] == '\n';
    pose = {pose.cell + kSteps[pose.heading] * steps,
            isOut ? pose.heading : turnRight(pose.heading)};
  }
  for (const Pose& pose : walk_.corners) turned_[map_.offsetOf(pose.cell)] = 0;
  cells[blocked] = covered;
  return walk_;
}

}  // namespace puzzlescope::y2024::day06
