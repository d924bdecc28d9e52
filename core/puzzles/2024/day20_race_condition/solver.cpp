// A cheat from a to b finishes in fromStart[a] + distance(a, b) + toEnd[b], whether or not the
// track forks. So each tile has a deadline, and a cheat counts when toEnd[b] + distance meets it.
// For a fixed offset b - a, that compares one array with a shifted copy of another, which vectors
// do for many tiles at once. Walls need no test: they are given a time too late for any deadline.

#include "solver.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "grid/fast_flood.hpp"
#include "math/simd.hpp"
#include "puzzle/job.hpp"

namespace puzzlescope::y2024::day20 {
namespace {

constexpr std::int64_t kMostWork = 15'000'000'000;
/// Up to here, times and a tile's count of cheats fit 16-bit lanes.
constexpr int kLongestNarrowTime = 32'000;
constexpr int kLongestNarrowCheat = 127;
/// Lanes that are counted together, at most.
constexpr int kBlock = 64;

/// Fills in the times from one tile, and gives the tiles in order.
[[gnu::noinline]] std::vector<int> timeFrom(const TextGrid& tiles, Point from,
                                            std::vector<int>& times) {
  FastFlood flood(tiles);
  const int first = flood.cellAt({0, 0});
  const int size = length(tiles.text());
  FastFlood::State* const states = flood.states() + first;
  const char* const text = tiles.data;
  // Walls and line ends sort below every open tile.
#pragma clang loop unroll(disable) interleave(disable)
  for (int i = 0; i < size; ++i) states[i] = text[i] > '#' ? FastFlood::kOpen : FastFlood::kShut;
  times = std::vector<int>(size, Race::kUnreached);
  std::vector<int> order(size, 0);
  int count = 0;
  flood.spread(flood.cellAt(from), [&](int cell, int steps) {
    times[cell - first] = steps;
    order[count++] = cell - first;
    return false;
  });
  order.erase(order.begin() + count, order.end());
  return order;
}

/// The map with margins, so that every offset from every tile stays inside it.
struct Layout {
  [[gnu::noinline, clang::minsize]] Layout(const TextGrid& tiles, int longest)
      : reach{std::min(longest, tiles.width - 1), std::min(longest, tiles.height - 1)},
        stride(tiles.width + reach.x),
        margin(reach.y * stride + reach.x),
        size(tiles.height * stride) {
    for (int distance = 1; distance <= longest; ++distance) {
      for (int dy = -std::min(distance, reach.y); dy <= std::min(distance, reach.y); ++dy) {
        const int dx = distance - std::abs(dy);
        if (dx <= reach.x) offsets.push_back(dy * stride + dx);
        if (dx <= reach.x && dx != 0) offsets.push_back(dy * stride - dx);
      }
      ringEnds.push_back(length(offsets));
    }
  }

  Point reach;
  int stride;
  int margin;
  int size;
  /// By rising distance, and where those of each distance end.
  std::vector<int> offsets;
  std::vector<int> ringEnds;
};

/// Replaces each deadline by the number of cheats that meet it.
template <class Lane>
void countInTime(const Layout& layout, int pace, const Lane* toEnd, Lane* deadlines) {
  constexpr hn::CappedTag<Lane, kBlock / 4> kTag;
  constexpr std::ptrdiff_t kLanes = hn::MaxLanes(kTag);
  for (int block = 0; block < layout.size; block += 4 * kLanes) {
    std::array<hn::Vec<decltype(kTag)>, 4> left;
    std::array<hn::Vec<decltype(kTag)>, 4> found;
    for (int i = 0; i < 4; ++i) {
      left[i] = hn::LoadU(kTag, deadlines + block + i * kLanes);
      found[i] = hn::Zero(kTag);
    }
    const int* offset = layout.offsets.data();
    for (const int ringEnd : layout.ringEnds) {
      for (auto& time : left) time = hn::Sub(time, hn::Set(kTag, static_cast<Lane>(pace)));
#pragma clang loop unroll(disable)
      for (const int* const end = layout.offsets.data() + ringEnd; offset != end; ++offset) {
        const Lane* const landing = toEnd + block + *offset;
        for (int i = 0; i < 4; ++i) {
          const auto inTime = hn::Gt(left[i], hn::LoadU(kTag, landing + i * kLanes));
          found[i] = hn::Sub(found[i], hn::VecFromMask(kTag, inTime));
        }
      }
    }
    for (int i = 0; i < 4; ++i) hn::StoreU(found[i], kTag, deadlines + block + i * kLanes);
  }
}

template <class Lane>
void countByTile(const Race& race, const Layout& layout, Rules rules, std::vector<int>& counts) {
  const int paddedSize = layout.size + 2 * layout.margin + kBlock;
  const auto lanes = scratch<Lane>(paddedSize + layout.size + kBlock);
  Lane* const toEnd = lanes.get() + layout.margin;
  Lane* const deadlines = lanes.get() + paddedSize;
  std::fill_n(lanes.get(), paddedSize + layout.size + kBlock, static_cast<Lane>(race.fairTime + 1));
  // Each tile's count is written over its place in the layout.
  const int stride = race.track.tiles.stride();
#pragma clang loop unroll(disable) vectorize(disable)
  for (int i = 0; i < length(counts); ++i) {
    const int offset = race.reached[i];
    const int place = counts[i] = offset + offset / stride * (layout.stride - stride);
    toEnd[place] = static_cast<Lane>(std::min(race.toEnd[offset], race.fairTime));
    deadlines[place] = static_cast<Lane>(
        std::max(race.fairTime - rules.leastSaving - race.fromStart[offset] + 1, 0));
  }
  countInTime(layout, rules.pace, toEnd, deadlines);
#pragma clang loop unroll(disable) vectorize(disable)
  for (int& count : counts) count = deadlines[count];
}

}  // namespace

Rules rulesOf(const Settings& settings, int part) {
  return {settings.small(part == 1 ? kShortCheat : kLongCheat), settings.small(kSaving)};
}

[[gnu::noinline, clang::minsize]] Race::Race(std::string_view text) : track(parseMaze(text)) {
  timeFrom(track.tiles, track.end, toEnd);
  reached = timeFrom(track.tiles, track.start, fromStart);
  fairTime = fromStart[track.tiles.offsetOf(track.end)];
}

[[gnu::noinline]] std::int64_t Race::work(Rules rules) const {
  const std::int64_t across = std::min(rules.longest, track.tiles.width - 1);
  const std::int64_t down = std::min(rules.longest, track.tiles.height - 1);
  const std::int64_t offsets = std::min((2 * across + 1) * (2 * down + 1),
                                        2 * rules.longest * std::int64_t{rules.longest + 1});
  return (track.tiles.width + across) * track.tiles.height * offsets;
}

bool Race::isAffordable(Rules rules) const { return work(rules) <= kMostWork; }

[[gnu::noinline]] std::vector<int> Race::countCheats(Rules rules) const {
  const Layout layout(track.tiles, rules.longest);
  std::vector<int> counts(reached.size(), 0);
  if (fairTime <= kLongestNarrowTime && rules.longest <= kLongestNarrowCheat) {
    countByTile<std::int16_t>(*this, layout, rules, counts);
  } else {
    countByTile<std::int32_t>(*this, layout, rules, counts);
  }
  return counts;
}

void Race::forEachCheat(int offset, Rules rules, FunctionRef<void(Point, int)> visit) const {
  const TextGrid& tiles = track.tiles;
  const Point from = tiles.pointOfOffset(offset);
  const int timeLeft = fairTime - fromStart[offset];
  const int lastRow = std::min(from.y + rules.longest, tiles.height - 1);
  for (int y = std::max(from.y - rules.longest, 0); y <= lastRow; ++y) {
    const int down = std::abs(y - from.y);
    const int lastColumn = std::min(from.x + rules.longest - down, tiles.width - 1);
    for (int x = std::max(from.x - rules.longest + down, 0); x <= lastColumn; ++x) {
      const int saving = timeLeft - down - std::abs(x - from.x) - toEnd[tiles.offsetOf({x, y})];
      if (saving >= rules.leastSaving) visit({x, y}, saving);
    }
  }
}

[[clang::minsize]] void solve(Job& job) {
  const Race race(job.text);
  for (int part = 1; part <= 2; ++part) {
    const Rules rules = rulesOf(job.settings, part);
    if (!race.canFinish()) {
      job.none(part, "Walls cut the end off from the start, so there is no time to beat.");
    } else if (!race.isAffordable(rules)) {
      job.overBudget(part);
    } else if (job.wants(part)) {
      std::int64_t total = 0;
      for (const int count : race.countCheats(rules)) total += count;
      job.answer(part, total);
    }
  }
}

}  // namespace puzzlescope::y2024::day20
