#pragma once

#include <vector>

#include "solver.hpp"
#include "story/world.hpp"

namespace puzzlescope::y2024::day23 {

/// A network laid out as rings of closely linked computers, and drawn a sheet of rings at a time.
class Rings {
 public:
  static constexpr int kMostInRing = 24;

  explicit Rings(const Network& network);

  Place placeOf(int computer) const;
  /// Whether it is on the sheet that drawSheet last drew.
  bool isShown(int computer) const;

  /// The links of the sheet that holds `focus`. Rings from `firstDim` on are faint.
  void drawSheet(int focus, int firstDim, World& world);
  void drawLink(int a, int b, Paint paint, float thickness, float opacity, World& world) const;
  /// Paint::kClear stands for the ring's own colour.
  void drawComputers(FunctionRef<Paint(int computer)> paintOf, World& world) const;

  /// The computers ring by ring, and by computer its rank in that order and its ring.
  std::vector<int> order, ranks, ringOf;

 private:
  int ringSize(int computer) const;
  Paint ringPaint(int computer) const;
  void forEachShown(FunctionRef<void(int computer)> visit) const;

  const Network& network_;
  /// By ring: its first rank.
  std::vector<int> starts_;
  int columns_ = 1;
  Place size_;
  int sheet_ = 0;
};

}  // namespace puzzlescope::y2024::day23
