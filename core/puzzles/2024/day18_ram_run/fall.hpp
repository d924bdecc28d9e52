#pragma once

#include <vector>

#include "grid/flood.hpp"
#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day18 {

/// The story's chapters and tables, which slips point into.
enum { kFallChapter, kSearchChapter, kCutChapter };
enum { kByteTable, kDistanceTable, kBlockerTable };

/// What becomes of the route as the bytes fall.
class Fall {
 public:
  static constexpr int kNeverFalls = 1 << 30;
  static constexpr int kUnmeasured = -2;

  explicit Fall(const Job& job);

  bool isCut() const { return blocker != kNeverCut; }
  /// The fewest steps when last measured, up to this many bytes.
  int knownSteps(int fallen) const;
  Flood searchAfter(int fallen) const;

  int size;
  Bytes bytes;
  /// How many fall in part 1.
  int batch;
  /// The index of the first byte on each cell.
  Grid<int> lineOf;
  int blocker;
  /// How many have fallen when part 2 ends.
  int last;
  /// The fewest steps, by bytes fallen.
  std::vector<int> steps;

 private:
  void measureRoutes(Memory& memory);
};

}  // namespace puzzlescope::y2024::day18
