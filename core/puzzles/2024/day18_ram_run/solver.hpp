#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "grid/fast_flood.hpp"
#include "puzzle/settings.hpp"

namespace puzzlescope::y2024::day18 {

inline constexpr Setting kSize{
    .key = "size", .label = "Cells a side", .fallback = 71, .min = 1, .max = 4000};
inline constexpr Setting kBytes{.key = "bytes",
                                .label = "Bytes fallen in part 1",
                                .fallback = 1024,
                                .min = 0,
                                .max = 10'000'000};

/// The input's lines.
struct Bytes {
  /// x, y, x, y…
  std::unique_ptr<std::uint16_t[]> coordinates;
  int count = 0;

  Point operator[](int line) const {
    const int x = 2 * line;
    return {coordinates[x], coordinates[x + 1]};
  }
};

/// Refuses coordinates of `size` or more.
Bytes parse(std::string_view text, int size);

inline constexpr int kNoRoute = -1;
inline constexpr int kNeverCut = -1;

/// The memory space, with room for all the bytes.
class Memory {
 public:
  Memory(const Bytes& bytes, int size) : bytes_(bytes), size_(size), flood_({size, size}) {}

  /// The fewest steps once `fallen` bytes, or all there are, have fallen. Routes keep to the top
  /// left square of `side`, and end in its far corner.
  int fewestSteps(int fallen, int side);
  /// The index of the first byte that cuts every such route.
  int findBlocker(int side);

 private:
  void clear(int side);
  /// The steps from a cell to the far corner, or kNoRoute.
  int escapeFrom(int cell, int side);

  const Bytes& bytes_;
  int size_;
  FastFlood flood_;
};

}  // namespace puzzlescope::y2024::day18
