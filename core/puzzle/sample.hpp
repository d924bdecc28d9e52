#pragma once

#include <cstdint>
#include <string>

#include "grid/grid.hpp"
#include "math/random.hpp"
#include "puzzle/puzzle.hpp"
#include "text/format.hpp"

namespace puzzlescope {

inline constexpr int kMaxScale = 100;

/// An input being generated. Links hold seeds, so a released generator's output must not change.
class Sample {
 public:
  Random random;
  /// 1 is like a real input, and 10 is about ten times the work. At most kMaxScale.
  int scale;
  Text write{};

  /// The side of a square of `scale` times the area.
  int scaledSide(int side) const;
  /// `count` characters drawn from `choices`, which may repeat one to favour it.
  void writeRandom(int count, std::string_view choices);
  void writeGrid(const Grid<char>& grid);
};

/// Throws InputError for a scale out of range.
std::string makeSample(const Puzzle& puzzle, std::uint32_t seed, int scale);

}  // namespace puzzlescope
