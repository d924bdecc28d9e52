#pragma once

#include <cstdint>
#include <vector>

#include "grid/text_grid.hpp"

namespace puzzlescope::y2024::day15 {

/// Floor is all ones and wall is zero, so that either masks a step. A narrow box is one kBox.
enum Tile : std::int8_t { kFloor = -1, kWall = 0, kBox = 1, kRightHalf = 2 };

constexpr int gpsOf(Point box) { return 100 * box.y + box.x; }

/// What a move runs into.
struct Push {
  int boxes;
  bool blocked;
};

/// The map inside a frame of wall. Places are indexes of tiles, and a box is at its left tile.
/// The tile under the robot is floor.
struct Warehouse : Extent {
  Warehouse(const TextGrid& map, Point start, int widthOfBox);

  int stride() const { return width + 2; }
  int placeOf(Point p) const { return (p.y + 1) * stride() + p.x + 1; }
  Point pointOf(int place) const { return {place % stride() - 1, place / stride() - 1}; }
  int stepOf(int heading) const { return kSteps[heading].y * stride() + kSteps[heading].x; }
  bool pushesInLine(int step) const { return boxWidth == 1 || step == 1 || step == -1; }
  /// How long a list `plan` needs.
  int listSize() const { return boxCount + 2; }

  /// Lists the boxes that a step of the robot would push, nearest first.
  Push plan(int step, int* boxes) const;
  /// Moves some boxes, listed nearest first.
  void shift(const int* boxes, int count, int step);
  std::int64_t gpsSum() const;
  /// In reading order.
  std::vector<int> boxPlaces() const;

  int boxWidth;
  int boxCount = 0;
  int robot;
  std::vector<Tile> tiles;
};

}  // namespace puzzlescope::y2024::day15
