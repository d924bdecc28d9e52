#include "puzzle/slips.hpp"

#include <cstdlib>

#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "solver.hpp"
#include "text/strings.hpp"

namespace puzzlescope::y2024::day14 {
namespace {

enum Flaw {
  kNegativeRemainder,
  kSwappedSides,
  kOtherSize,
  kMiddleCountsAfter,
  kMiddleCountsBefore,
  kOneSecondShort,
  kOneSecondOver,
  kNoMinus,
  kFlawCount
};

constexpr const char* kMiddleCounted =
    "Robots on the middle row and column are counted. They are in no quadrant.";
constexpr const char* kSecondOff =
    "The count of seconds is off by one. The input shows second 0, before any move.";

constexpr std::array<const char*, kFlawCount> kDescriptions{
    "Remainders are left negative. In many languages -1 % 5 is -1, where wrapping wants 4.",
    "Width and height are swapped. X wraps at the width, and y at the height.",
    "The room's size is mixed up. The example's room is 11 by 7, and a real one 101 by 103.",
    kMiddleCounted,
    kMiddleCounted,
    kSecondOff,
    kSecondOff,
    "Minus signs are dropped in reading. Velocities can be negative."};

int flawedCoordinate(int start, int velocity, int size, std::int64_t seconds, int flaw) {
  if (flaw == kNoMinus) velocity = std::abs(velocity);
  const auto place =
      static_cast<int>(floorMod<std::int64_t>(start + seconds % size * velocity, size));
  const bool goesNegative = velocity < 0 && seconds > start / -velocity;
  if (flaw == kNegativeRemainder && goesNegative && place > 0) return place - size;
  if (place * 2 + 1 != size) return place;
  return place + (flaw == kMiddleCountsAfter ? 1 : 0) - (flaw == kMiddleCountsBefore ? 1 : 0);
}

}  // namespace

void findSlips(const Job& job, int part, Slips& slips) {
  const std::vector<Robot> robots = parse(job.text);
  const Room room(robots, job.settings);
  if (part == 2) {
    const std::int64_t second =
        static_cast<std::int64_t>(toInteger(job.outcome(2).text).value_or(0));
    for (const int error : {-1, 1}) slips.add(kSecondOff, second + error).atRow(kBeatTable, 2);
    slips.add("This is the picture's second showing. The first is wanted.", second + room.period())
        .atRow(kBeatTable, 2);
    return;
  }
  const std::int64_t seconds = job.settings[kSeconds];
  for (int flaw = 0; flaw < kFlawCount; ++flaw) {
    Extent size{room.width, room.height};
    if (flaw == kOtherSize) size = size.width == kSmallRoom.width ? kUsualRoom : kSmallRoom;
    if (flaw == kSwappedSides) size = {room.height, room.width};
    const std::int64_t time =
        seconds + (flaw == kOneSecondOver ? 1 : 0) - (flaw == kOneSecondShort ? 1 : 0);
    Census census{};
    int firstAstray = 0;
    for (int i = room.count - 1; i >= 0; --i) {
      const auto [start, velocity] = robots[i];
      const int zone = zoneOf({flawedCoordinate(start.x, velocity.x, size.width, time, flaw),
                               flawedCoordinate(start.y, velocity.y, size.height, time, flaw)},
                              size);
      ++census[zone];
      if (zone != zoneOf(room.at(i, seconds), room)) firstAstray = i;
    }
    slips.add(kDescriptions[flaw], safetyFactor(census)).atRow(kRobotTable, firstAstray);
  }
}

}  // namespace puzzlescope::y2024::day14
