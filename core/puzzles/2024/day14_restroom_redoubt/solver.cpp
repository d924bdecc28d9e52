// The axes are independent: x repeats every `width` seconds and y every `height`. So the variance
// of all width × height seconds follows from width + height of them, stepped in 16-bit lanes. The
// Chinese remainder theorem joins each axis's tightest second into the tightest of all. If that
// one shows a picture, no other can beat it; if not, every second is tried.

#include "solver.hpp"

#include <algorithm>

#include "math/lists.hpp"
#include "math/simd.hpp"
#include "puzzle/budget.hpp"
#include "puzzle/job.hpp"
#include "text/scanner.hpp"

namespace puzzlescope::y2024::day14 {
namespace {

/// This many squared coordinates sum within 32 bits.
constexpr int kBlock = 256;
static_assert(std::int64_t{kBlock} * kLongestSide * kLongestSide <= UINT32_MAX);

constexpr std::int64_t kRobotSecondsBudget = 80'000'000;

/// Adds a block's coordinates and their squares to each phase's sums.
void addMoments(const std::uint16_t* starts, const std::uint16_t* steps, int size,
                std::uint64_t* sums, std::uint64_t* squares) {
  const hn::CappedTag<std::uint16_t, kBlock> narrow;
  const hn::RebindToSigned<decltype(narrow)> signedNarrow;
  const hn::RepartitionToWide<decltype(signedNarrow)> signedWide;
  const hn::RebindToUnsigned<decltype(signedWide)> wide;
  const auto dot = [&](auto a, auto b) {
    return BitCast(
        wide, WidenMulPairwiseAdd(signedWide, BitCast(signedNarrow, a), BitCast(signedNarrow, b)));
  };
  const auto side = Set(narrow, size);
  const auto one = held(Set(narrow, 1));
  std::array<std::uint16_t, kBlock> places;
  std::copy_n(starts, kBlock, places.begin());
  for (int phase = 0; phase < size; ++phase) {
    auto sum = Zero(wide);
    auto square = Zero(wide);
    HWY_UNROLL(2)
    for (std::size_t i = 0; i < kBlock; i += Lanes(narrow)) {
      const auto place = LoadU(narrow, &places[i]);
      sum = Add(sum, dot(place, one));
      square = Add(square, dot(place, place));
      const auto moved = Add(place, LoadU(narrow, steps + i));
      StoreU(Min(moved, Sub(moved, side)), narrow, &places[i]);
    }
    sums[phase] += ReduceSum(wide, sum);
    squares[phase] += ReduceSum(wide, square);
  }
}

[[gnu::cold, gnu::noinline]] void scanForPicture(Room& room, Job& job) {
  Budget budget(kRobotSecondsBudget, &job);
  int best = -1;
  std::uint64_t least = UINT64_MAX;
  const int period = room.count < kGroupTiles ? 0 : room.period();
  for (int second = 0; second < period; ++second) {
    const std::uint64_t spread =
        room.across.spreads[second % room.width] + room.down.spreads[second % room.height];
    if (spread >= least) continue;
    if (!budget.spend(room.count)) return job.overBudget(2);
    if (!room.showsPicture(second)) continue;
    best = second;
    least = spread;
  }
  if (best >= 0) return job.answer(2, best);
  job.none(2, "At no second do most robots stand in groups of {} tiles or more.", kGroupTiles);
}

void findPicture(Room& room, Job& job) {
  const auto tightest =
      chineseRemainder(room.across.tightest, room.width, room.down.tightest, room.height);
  if (tightest && !room.across.isTied && !room.down.isTied &&
      room.showsPicture(static_cast<int>(*tightest))) {
    return job.answer(2, *tightest);
  }
  scanForPicture(room, job);
}

/// The first robot that starts outside a room, or -1.
int findStray(const std::vector<Robot>& robots, Extent room) {
  for (int i = 0; i < length(robots); ++i) {
    if (!room.contains(robots[i].start)) return i;
  }
  return -1;
}

[[noreturn, gnu::cold]] void failOnStray(std::string_view text, int line, Extent room) {
  for (; line > 0; --line) text.remove_prefix(findByte(text, '\n') + 1);
  fail(text.data() + 2, "this robot starts outside the room of {} by {}; set width and height",
       room.width, room.height);
}

Extent extentOf(const Settings& settings) {
  return {settings.small(kWidth), settings.small(kHeight)};
}

}  // namespace

std::vector<Robot> parse(std::string_view text) {
  constexpr int kLargest = 1'000'000'000;
  Scanner scanner(text);
  std::vector<Robot> robots(countLines(text));
  for (Robot& robot : robots) {
    scanner.expect("p=");
    robot.start.x = scanner.smallNatural(kLargest);
    scanner.expect(',');
    robot.start.y = scanner.smallNatural(kLargest);
    scanner.expect(" v=");
    robot.velocity.x = scanner.smallInteger(kLargest);
    scanner.expect(',');
    robot.velocity.y = scanner.smallInteger(kLargest);
    scanner.expect('\n');
  }
  return robots;
}

[[gnu::noinline]] Axis::Axis(const std::vector<Robot>& robots, int Point::* coordinate, int side)
    : size(side),
      starts(static_cast<std::size_t>(ceilDiv(length(robots), kBlock)) * kBlock),
      steps(starts.size()),
      spreads(side) {
  HWY_UNROLL(1)
  for (int i = 0; i < length(robots); ++i) {
    starts[i] = robots[i].start.*coordinate;
    steps[i] = floorMod(robots[i].velocity.*coordinate, side);
  }
  std::vector<std::uint64_t> sums(side);
  for (int i = 0; i < length(starts); i += kBlock) {
    addMoments(&starts[i], &steps[i], side, sums.data(), spreads.data());
  }
  for (int phase = 0; phase < side; ++phase) {
    // Both terms may wrap, but their difference fits 63 bits.
    spreads[phase] = spreads[phase] * robots.size() - sums[phase] * sums[phase];
    if (spreads[phase] > spreads[tightest]) continue;
    isTied = phase > 0 && spreads[phase] == spreads[tightest];
    if (!isTied) tightest = phase;
  }
}

[[gnu::cold, gnu::noinline]] Room::Room(const std::vector<Robot>& robots, const Settings& settings)
    : Extent(extentOf(settings)),
      count(length(robots)),
      across(robots, &Point::x, width),
      down(robots, &Point::y, height),
      tiles_(static_cast<std::size_t>(width + 1) * (height + 2)),
      tileOfRobot_(count),
      group_(count + 1) {}

[[gnu::noinline]] Point Room::at(int robot, std::int64_t second) const {
  return {across.at(robot, across.phase(second)), down.at(robot, down.phase(second))};
}

int Room::period() const { return area() / static_cast<int>(bezout(width, height).gcd); }

[[gnu::noinline]] Census Room::censusAt(std::int64_t second) const {
  const Point phase{across.phase(second), down.phase(second)};
  Census census{};
  for (int robot = 0; robot < count; ++robot) {
    ++census[zoneOf({across.at(robot, phase.x), down.at(robot, phase.y)}, *this)];
  }
  return census;
}

void Room::markGroup(int first) {
  std::uint8_t* const tiles = tiles_.data();
  int* const group = group_.data();
  const int stride = width + 1;
  int size = 1;
  group[0] = first;
  tiles[first] = kInSmallGroup;
  for (int i = 0; i < size; ++i) {
    const int tile = group[i];
    for (const int next : {tile - 1, tile + 1, tile - stride, tile + stride}) {
      const int joins = tiles[next] == kTaken ? 1 : 0;
      tiles[next] += joins;
      group[size] = next;
      size += joins;
    }
  }
  if (size < kGroupTiles) return;
  HWY_UNROLL(1)
  for (int i = 0; i < size; ++i) tiles[group[i]] = kInLargeGroup;
}

[[gnu::noinline]] int Room::countGrouped(int second) {
  const Point phase{across.phase(second), down.phase(second)};
  HWY_UNROLL(1)
  for (const int tile : tileOfRobot_) tiles_[tile] = kEmpty;
  for (int robot = 0; robot < count; ++robot) {
    tileOfRobot_[robot] = (down.at(robot, phase.y) + 1) * (width + 1) + across.at(robot, phase.x);
    tiles_[tileOfRobot_[robot]] = kTaken;
  }
  int grouped = 0;
  for (const int tile : tileOfRobot_) {
    if (tiles_[tile] == kTaken) markGroup(tile);
    grouped += tiles_[tile] == kInLargeGroup ? 1 : 0;
  }
  return grouped;
}

void solve(Job& job) {
  const std::vector<Robot> robots = parse(job.text);
  if (findStray(robots, kSmallRoom) < 0) {
    job.settings.guess(kWidth, kSmallRoom.width);
    job.settings.guess(kHeight, kSmallRoom.height);
  }
  const Extent extent = extentOf(job.settings);
  if (const int stray = findStray(robots, extent); stray >= 0) failOnStray(job.text, stray, extent);
  Room room(robots, job.settings);
  job.answer(1, safetyFactor(room.censusAt(job.settings[kSeconds])));
  if (job.wants(2)) findPicture(room, job);
}

}  // namespace puzzlescope::y2024::day14
