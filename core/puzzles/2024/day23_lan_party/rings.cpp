#include "rings.hpp"

#include <algorithm>

#include "math/union_find.hpp"

namespace puzzlescope::y2024::day23 {
namespace {

constexpr int kRingsShown = 42;
constexpr int kMostMarks = 6000;

/// Linked computers that share many trios belong together.
UnionFind findClusters(const Network& network) {
  Budget budget(50'000'000);
  NumberIndex pairs;
  std::vector<int> shared;
  UnionFind clusters(network.size());
  network.forEachTrio(budget, [&](int a, int b, int c) {
    const int pair = pairs.add(static_cast<std::uint64_t>(a) << 32 | static_cast<unsigned>(b));
    if (pair == length(shared)) shared.push_back(0);
    if (++shared[pair] * 4 < network.degree(a)) return;
    clusters.join(a, b);
    clusters.join(a, c);
  });
  return clusters;
}

}  // namespace

Rings::Rings(const Network& network) : network_(network) {
  UnionFind clusters = findClusters(network);
  const bool small = network_.size() <= kMostInRing;
  order = orderBy(network_.size(), [&](int i) { return small ? 0 : clusters.root(i); });
  ranks = ringOf = order;
  for (int rank = 0; rank < length(order); ++rank) {
    const int computer = order[rank];
    const int held = rank == 0 ? kMostInRing : rank - starts_.back();
    // Clusters too small to make a ring share one.
    if (held == kMostInRing || (!small && held >= 4 && clusters.root(computer) == computer)) {
      starts_.push_back(rank);
    }
    ranks[computer] = rank;
    ringOf[computer] = length(starts_) - 1;
  }
  const int shown = std::min(length(starts_), kRingsShown);
  starts_.push_back(length(order));
  while (columns_ * columns_ < shown) ++columns_;
  const int rows = (shown + columns_ - 1) / columns_;
  size_ = {columns_ + (rows > 1 ? 0.5 : 0), (rows - 1) * 0.87 + 1};
}

int Rings::ringSize(int computer) const {
  return starts_[ringOf[computer] + 1] - starts_[ringOf[computer]];
}

Place Rings::placeOf(int computer) const {
  const int slot = ringOf[computer] % kRingsShown;
  const int row = slot / columns_;
  const Place middle{slot % columns_ + 0.5 + row % 2 * 0.5, row * 0.87 + 0.5};
  return onCircle(middle, 0.39F,
                  static_cast<float>(ranks[computer] - starts_[ringOf[computer]]) /
                      static_cast<float>(ringSize(computer)));
}

Paint Rings::ringPaint(int computer) const { return cool(ringOf[computer] * 3 % 5 + 1, 5); }

bool Rings::isShown(int computer) const { return ringOf[computer] / kRingsShown == sheet_; }

void Rings::drawLink(int a, int b, Paint paint, float thickness, float opacity,
                     World& world) const {
  if (!isShown(a) || !isShown(b) || length(world.marks) > kMostMarks) return;
  world.line(placeOf(a), placeOf(b), paint, thickness).faded(opacity);
}

void Rings::forEachShown(FunctionRef<void(int computer)> visit) const {
  for (int rank = starts_[sheet_ * std::size_t{kRingsShown}];
       rank < length(order) && isShown(order[rank]); ++rank) {
    visit(order[rank]);
  }
}

void Rings::drawSheet(int focus, int firstDim, World& world) {
  sheet_ = ringOf[focus] / kRingsShown;
  world.resize(size_);
  world.focus = placeOf(focus);
  forEachShown([&](int a) {
    for (const int b : network_.neighbours(a).first(std::min(network_.degree(a), 64))) {
      const bool within = ringOf[a] == ringOf[b];
      const float opacity = !within ? 0.22F : ringOf[a] < firstDim ? 0.7F : 0.25F;
      if (a < b) drawLink(a, b, within ? ringPaint(a) : Paint::kMuted, 0.005F, opacity, world);
    }
  });
}

void Rings::drawComputers(FunctionRef<Paint(int computer)> paintOf, World& world) const {
  forEachShown([&](int computer) {
    const Paint paint = paintOf(computer);
    world
        .disc(placeOf(computer), std::min(0.055F, 0.8F / static_cast<float>(ringSize(computer))),
              paint == Paint::kClear ? ringPaint(computer) : paint)
        .about(kComputerTable, computer)
        .text(paint == Paint::kBest ? "{!}" : "{}", network_.names[computer]);
  });
}

}  // namespace puzzlescope::y2024::day23
