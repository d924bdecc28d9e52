#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "grid/text_grid.hpp"
#include "puzzle/settings.hpp"

namespace puzzlescope::y2015::day18 {

inline constexpr Setting kStepCount{
    .key = "steps", .label = "Steps to animate", .fallback = 100, .min = 0, .max = 1'000'000};

/// The story's table. Its chapter for a part is numbered part − 1.
enum { kStepTable };

TextGrid parse(std::string_view text);

/// The grid, eight rows to a byte: light x,y is bit y / planes of byte x in plane y % planes.
class Lights {
 public:
  explicit Lights(const TextGrid& grid);

  bool operator[](Point light) const;
  int count() const;
  /// Roughly the bytes that one step goes through, whatever the machine's vectors.
  int work() const { return (extent_.width + 32) * (planes_ + 2); }

  void lightCorners();
  /// A step by a part's rules.
  void step(int part) { stepOutside({}, part); }
  /// Takes this grid through part 2's steps, and one that starts the same through part 1's.
  void runBeside(Lights& unstuck, int steps);

 private:
  /// From `left` up to but not including `right`.
  struct Columns {
    int left = 0;
    int right = 0;
  };

  void stepOutside(Columns skipped, int part);
  void copyColumns(const Lights& other, Columns columns);

  int offsetOf(int x, int plane) const { return front_ + plane * stride_ + x; }

  Extent extent_;
  int planes_;
  int stride_;
  /// Two copies, between margins. A step reads one and writes the other.
  std::vector<std::uint8_t> bytes_;
  int front_;
  int back_;
};

}  // namespace puzzlescope::y2015::day18
