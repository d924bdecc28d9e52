#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "grid/grid.hpp"
#include "math/integers.hpp"
#include "puzzle/settings.hpp"

namespace puzzlescope::y2024::day14 {

inline constexpr int kLongestSide = 4000;
inline constexpr Setting kWidth{
    .key = "width", .label = "Room width", .fallback = 101, .min = 1, .max = kLongestSide};
inline constexpr Setting kHeight{
    .key = "height", .label = "Room height", .fallback = 103, .min = 1, .max = kLongestSide};
inline constexpr Setting kSeconds{.key = "seconds",
                                  .label = "Seconds in part 1",
                                  .fallback = 100,
                                  .max = 1'000'000'000'000'000'000};

inline constexpr Extent kUsualRoom{kWidth.fallback, kHeight.fallback};
inline constexpr Extent kSmallRoom{11, 7};
/// The fewest joined tiles that count towards a picture.
inline constexpr int kGroupTiles = 20;

/// The story's tables and chapters, which slips point at.
enum { kQuadrantTable, kRobotTable, kBeatTable };
enum { kPatrolChapter, kBeatChapter, kHopChapter, kPictureChapter };

struct Robot {
  Point start;
  Point velocity;
};

std::vector<Robot> parse(std::string_view text);

/// Every robot's motion along one axis, which repeats after `size` seconds.
struct Axis {
  Axis(const std::vector<Robot>& robots, int Point::* coordinate, int side);

  int phase(std::int64_t second) const { return static_cast<int>(second % size); }
  int at(int robot, unsigned atPhase) const {
    return static_cast<int>((starts[robot] + steps[robot] * atPhase) % size);
  }

  int size;
  /// Both below `size`, and padded with zeros to whole vectors.
  std::vector<std::uint16_t> starts, steps;
  /// By phase: the variance times the square of the number of robots.
  std::vector<std::uint64_t> spreads;
  /// The first phase of least spread, and whether a later one ties with it.
  int tightest = 0;
  bool isTied = false;
};

/// Zones are numbered 0 to 3 for the quadrants in reading order, then this.
inline constexpr int kMiddle = 4;
using Census = std::array<int, kMiddle + 1>;

inline int zoneOf(Point tile, Extent room) {
  const Point side = tile * 2 + Point{1 - room.width, 1 - room.height};
  return side.x * side.y == 0 ? kMiddle : (side.x > 0 ? 1 : 0) + (side.y > 0 ? 2 : 0);
}

inline Int128 safetyFactor(const Census& census) {
  return Int128{std::int64_t{census[0]} * census[1]} * (std::int64_t{census[2]} * census[3]);
}

class Room : public Extent {
 public:
  Room(const std::vector<Robot>& robots, const Settings& settings);

  Point at(int robot, std::int64_t second) const;
  Census censusAt(std::int64_t second) const;
  /// The robots that stand in groups of kGroupTiles or more.
  int countGrouped(int second);
  /// As of the last countGrouped.
  bool isGrouped(int robot) const { return tiles_[tileOfRobot_[robot]] == kInLargeGroup; }
  bool showsPicture(int second) { return countGrouped(second) * 2 > count; }
  int period() const;

  int count;
  Axis across, down;

 private:
  enum Tile : std::uint8_t { kEmpty, kTaken, kInSmallGroup, kInLargeGroup };

  void markGroup(int first);

  /// With an empty border.
  std::vector<std::uint8_t> tiles_;
  std::vector<int> tileOfRobot_, group_;
};

}  // namespace puzzlescope::y2024::day14
