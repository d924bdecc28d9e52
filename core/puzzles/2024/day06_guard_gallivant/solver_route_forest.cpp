// A guard's route is decided by where it is, so routes merge and never split: they form trees,
// rooted at the exits. The nodes are the stops (an obstacle or exit ahead) and the merges (an
// obstacle on the left, where another route turns into this lane).
//
//     #        #
//     m > > > >m> > c > > s#      everything that walks into c is in the second m's subtree
//     ^        ^
//
// Numbered depth first, a subtree is a range. So "does the route from here meet cell c, and with
// which heading first?" is four range checks, and the guard is trapped when it comes back to the
// obstruction with a heading it has had there before. A loop that the map already has is cut at
// one stop, which becomes a root that remembers where to go on.

#include <algorithm>
#include <bit>
#include <numeric>

#include "math/lists.hpp"
#include "route_forest.hpp"
#include "text/byte_masks.hpp"

namespace puzzlescope::y2024::day06 {
namespace {

[[gnu::noinline]] std::vector<int> zeros(int count) { return std::vector<int>(count); }

/// As offsets in the map.
std::vector<int> findObstacles(const TextGrid& map, int count) {
  std::vector<int> obstacles = zeros(count);
  int* out = obstacles.data();
  forEachByteWhere(
      map.text(), [](const char* at) { return hn::Eq(loadBytes(at), repeatByte('#')); },
      [&](int offset) { *out++ = offset; });
  return obstacles;
}

}  // namespace

inline int RouteForest::nodeFrom(int spot) const {
  const std::uint64_t earlier = (std::uint64_t{1} << (spot & 63)) - 1;
  return nodesBefore_[spot >> 6] + std::popcount(isNode_[spot >> 6] & earlier);
}

inline int RouteForest::nodeAfterTurn(Point cell, int heading) const {
  const View& view = views_[turnRight(heading)];
  return nodeFrom(view.spotOf(cell) + view.pitch);
}

RouteForest::RouteForest(const TextGrid& map, int obstacleCount) {
  // Each view has a spare lane, for the merges beside its last one. Spot 0 is a stop.
  const int across = map.width + 1;
  const int down = map.height + 1;
  const int area = across * down;
  views_[kEast] = {1, {1, across}, across};
  views_[kSouth] = {1 + area + (across - 2) * down, {-down, 1}, down};
  views_[kWest] = {area * 3 - across - 1, {-1, -across}, across};
  views_[kNorth] = {area * 3 + down - 1, {down, -1}, down};
  const auto forEachExit = [&](auto visit) {
    for (int spot = 0; spot <= area * 4; spot += views_[spot / area & 3].pitch) visit(spot);
  };

  const std::vector<int> obstacles = findObstacles(map, obstacleCount);
  isNode_ = std::vector<std::uint64_t>(area / 16 + 1);
  forEachExit([&](int spot) { addNode(spot); });
  for (const int offset : obstacles) {
    const Point obstacle = map.pointOfOffset(offset);
#pragma GCC unroll 1
    for (const View& view : views_) {
      addNode(view.spotOf(obstacle));
      addNode(view.spotOf(obstacle) + view.pitch);
    }
  }
  nodesBefore_ = zeros(length(isNode_));
  int nodes = 0;
#pragma GCC unroll 1
  for (int word = 0; word < length(isNode_); ++word) {
    nodesBefore_[word] = nodes;
    nodes += std::popcount(isNode_[word]);
  }

  // Exits lead to one extra node, the outside.
  std::vector<int> next = zeros(nodes + 1);
  std::iota(next.begin(), next.end(), 1);
  std::vector<std::uint8_t> isStop(nodes);
  const auto addStop = [&](int spot, int leadsTo) {
    const int node = nodeFrom(spot);
    next[node] = leadsTo;
    isStop[node] = 1;
  };
  forEachExit([&](int spot) { addStop(spot, nodes); });
  for (const int offset : obstacles) {
    const Point obstacle = map.pointOfOffset(offset);
#pragma GCC unroll 1
    for (int heading = 0; heading < 4; ++heading) {
      addStop(views_[heading].spotOf(obstacle), nodeAfterTurn(obstacle, heading));
    }
  }
  number(next, isStop);
}

/// Peels leaves to size each subtree, then hands out ranges from the roots down.
void RouteForest::number(std::vector<int>& next, const std::vector<std::uint8_t>& isStop) {
  const int outside = length(isStop);
  std::vector<int> waiting = zeros(outside + 1);
  waiting[outside] = outside + 1;  // so that it is never peeled
#pragma GCC unroll 1
  for (int node = 0; node < outside; ++node) ++waiting[next[node]];
  const auto order = scratch<int>(outside + 1);
  int queued = 0;
#pragma GCC unroll 1
  for (int node = 0; node < outside; ++node) {
    order[queued] = node;
    queued += waiting[node] == 0 ? 1 : 0;
  }

  // Until the second pass, a node's number counts from its parent's, and its span leaves it out.
  number_ = zeros(outside + 1);
  span_ = zeros(outside + 1);
  resume_ = zeros(outside + 1);
  for (int peeled = 0, cut = 0; peeled < outside; ++peeled) {
    if (peeled == queued) [[unlikely]] {
      while (waiting[cut] == 0 || isStop[cut] == 0) ++cut;
      resume_[cut] = next[cut] + 1;
      order[queued] = next[cut];
      queued += --waiting[next[cut]] == 0 ? 1 : 0;
      next[cut] = outside;
    }
    const int node = order[peeled];
    const int parent = next[node];
    number_[node] = span_[parent] + 1;
    span_[parent] += span_[node] + 1;
    order[queued] = parent;
    queued += --waiting[parent] == 0 ? 1 : 0;
  }
  for (int i = outside - 1; i >= 0; --i) {
    const int node = order[i];
    number_[node] += number_[next[node]];
    resume_[node] |= resume_[next[node]];
    span_[node] = (span_[node] + 1) & (isStop[node] - 1);
  }
}

bool RouteForest::traps(Pose entry) const {
  // For each heading, the range of nodes that walk into the obstruction.
  std::array<int, 4> firsts{};
  std::array<int, 4> spans{};
  for (int heading = 0; heading < 4; ++heading) {
    const int behind = nodeFrom(views_[heading].spotOf(entry.cell)) - 1;
    firsts[heading] = number_[behind];
    spans[heading] = span_[behind];
  }
  // Of nested ranges the route meets the innermost first, which starts last.
  const auto firstMet = [&](int node) {
    int latest = 0;
    for (int heading = 0; heading < 4; ++heading) {
      const bool within = static_cast<unsigned>(number_[node] - firsts[heading]) <
                          static_cast<unsigned>(spans[heading]);
      latest = std::max(latest, (firsts[heading] * 4 + heading) & -static_cast<int>(within));
    }
    return latest;
  };
  unsigned had = 0;
  for (int heading = entry.heading; (had >> heading & 1) == 0;) {
    had |= 1U << heading;
    const int node = nodeAfterTurn(entry.cell, heading);
    int met = firstMet(node);
    if (resume_[node] != 0 && met == 0) [[unlikely]] {
      met = firstMet(resume_[node] - 1);
      if (met == 0) return true;
    }
    if (met == 0) return false;
    heading = met & 3;
  }
  return true;
}

}  // namespace puzzlescope::y2024::day06
