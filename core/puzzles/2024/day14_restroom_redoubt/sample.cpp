#include "puzzle/sample.hpp"

#include <cstdlib>

#include "math/lists.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day14 {
namespace {

constexpr int kFlakeRadius = 22;

/// A snowflake with four long arms and four short ones, about 0,0.
bool isOnFlake(int x, int y) {
  const int far = std::max(std::abs(x), std::abs(y));
  const int near = std::min(std::abs(x), std::abs(y));
  const bool onBarb = near <= 5 - far / 8 && (far - near) % 6 <= 1 && far - near >= 11;
  const bool onDiagonal = far - near <= 1 && far <= 12;
  return near == 0 || onBarb || onDiagonal;
}

}  // namespace

void writeSample(Sample& sample) {
  constexpr Extent kFlake{kFlakeRadius * 2 + 1, kFlakeRadius * 2 + 1};
  Random& random = sample.random;
  const int second = random.between(5000, 9000);
  const Point topLeft{random.between(15, 40), random.between(15, 40)};
  std::vector<int> flake;
  for (int i = 0; i < kFlake.area(); ++i) {
    const Point tile = kFlake.pointAt(i);
    if (isOnFlake(tile.x - kFlakeRadius, tile.y - kFlakeRadius)) flake.push_back(i);
  }
  constexpr int kRobots = 500;
  for (const int robot : random.permutation(kRobots * sample.scale)) {
    const Point tile = robot % kRobots < length(flake)
                           ? topLeft + kFlake.pointAt(flake[robot % kRobots])
                           : kUsualRoom.pointAt(random.below(kUsualRoom.area()));
    const Point velocity{random.between(-99, 99), random.between(-99, 99)};
    const Point start = tile - velocity * second;
    sample.write("p={},{} v={}\n", floorMod(start.x, kUsualRoom.width),
                 floorMod(start.y, kUsualRoom.height), velocity);
  }
}

}  // namespace puzzlescope::y2024::day14
