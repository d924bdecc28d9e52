#pragma once

#include <cstdint>
#include <vector>

#include "warehouse.hpp"

namespace puzzlescope::y2024::day15 {

// A tile's note: the number of the box on it, whether that box has moved, and a footprint.
inline constexpr int kBoxNumber = 0x3FFF;
inline constexpr int kMoved = 0x4000;
inline constexpr int kTrodden = 0x8000;

/// A warehouse as the story replays it, with the history that the picture shows.
struct Frame {
  explicit Frame(const Warehouse& from)
      : house(from), notes(house.tiles.size()), sum(house.gpsSum()) {
    int number = 0;
    for (const int box : house.boxPlaces()) notes[box] = ++number & kBoxNumber;
  }

  Push advance(int heading, int* boxes) {
    const int step = house.stepOf(heading);
    const Push push = house.plan(step, boxes);
    if (push.blocked) return push;
    house.shift(boxes, push.boxes, step);
    for (int i = push.boxes - 1; i >= 0; --i) {
      std::uint16_t& note = notes[boxes[i] + step];
      note = (note & kTrodden) | (notes[boxes[i]] & kBoxNumber) | kMoved;
    }
    notes[house.robot] |= kTrodden;
    house.robot += step;
    sum += std::int64_t{push.boxes} * gpsOf(kSteps[heading]);
    return push;
  }

  Warehouse house;
  std::vector<std::uint16_t> notes;
  std::int64_t sum;
};

}  // namespace puzzlescope::y2024::day15
