#pragma once

#include <array>

namespace puzzlescope {

/// A cell, from 0,0 at the top left.
struct Point {
  int x = 0;
  int y = 0;

  constexpr bool operator==(const Point&) const = default;
  constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  constexpr Point operator*(int factor) const { return {x * factor, y * factor}; }
};

/// Clockwise, so that the low bit is the axis.
enum Heading { kEast, kSouth, kWest, kNorth };

inline constexpr std::array<Point, 4> kSteps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
inline constexpr std::array<const char*, 4> kHeadingNames{"east", "south", "west", "north"};
inline constexpr std::array<char, 4> kHeadingArrows{'>', 'v', '<', '^'};
/// All eight neighbours, clockwise from east.
inline constexpr std::array<Point, 8> kAround{
    {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

constexpr int turnRight(int heading) { return (heading + 1) & 3; }
constexpr int turnLeft(int heading) { return (heading + 3) & 3; }
constexpr int turnBack(int heading) { return heading ^ 2; }

}  // namespace puzzlescope
