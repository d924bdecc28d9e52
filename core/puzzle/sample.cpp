#include "puzzle/sample.hpp"

#include <cmath>

#include "text/input_error.hpp"

namespace puzzlescope {

int Sample::scaledSide(int side) const { return static_cast<int>(side * std::sqrt(scale)); }

void Sample::writeRandom(int count, std::string_view choices) {
  for (int i = 0; i < count; ++i) write += random.pick(choices);
}

void Sample::writeGrid(const Grid<char>& grid) {
  for (int y = 0; y < grid.height; ++y) {
    write.append(&grid[{0, y}], grid.width);
    write += '\n';
  }
}

std::string makeSample(const Puzzle& puzzle, std::uint32_t seed, int scale) {
  if (scale < 1 || scale > kMaxScale) fail(nullptr, "the scale must be from 1 to {}", kMaxScale);
  Sample sample{Random(seed), scale};
  puzzle.writeSample(sample);
  return std::move(sample.write);
}

}  // namespace puzzlescope
