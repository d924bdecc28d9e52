// Dijkstra between junctions only. A corridor offers no choice, so it is walked in one go, and
// only once: whichever end is settled first closes it at the other. A best route never turns back,
// except at the start, so a junction needs one cost for each axis rather than for each heading.
// Part 2 walks back from the end along every corridor whose two ends' costs differ by its own.

#include "solver.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

#include "math/lists.hpp"
#include "math/min_queue.hpp"
#include "puzzle/job.hpp"

namespace puzzlescope::y2024::day16 {
namespace {

constexpr std::int64_t kUnreached = std::int64_t{1} << 62;

// A tile's flags. The exits and the walked exits have a bit for each heading.
constexpr unsigned kExits = 0xF;
constexpr unsigned kJunction = 0x10;
constexpr unsigned kOnBestRoute = 0x20;  // and the next bit: one for each axis
constexpr unsigned kWalkedShift = 8;

constexpr unsigned exitsAlong(int axis) { return 0b0101U << axis; }
constexpr int stateOf(int tile, int axis) { return tile * 2 + axis; }

/// Where a corridor leads.
struct Corridor {
  int tile;
  int heading;
  int steps;
  std::int64_t cost;
};

class Junctions {
 public:
  Junctions(const Maze& maze, Costs costs)
      : costs_(costs),
        start_(maze.tiles.offsetOf(maze.start)),
        end_(maze.tiles.offsetOf(maze.end)),
        flags_(scratch<std::uint16_t>(maze.tiles.text().size())),
        cost_(scratch<std::int64_t>(maze.tiles.text().size() * 2)) {
    findExits(maze.tiles);
    for (int heading = 0; heading < 4; ++heading) {
      offsetByExit_[1U << heading] = maze.tiles.offsetOf(kSteps[heading]);
    }
    markJunction(start_);
    markJunction(end_);
  }

  std::int64_t findLowestScore() {
    for (int heading = 0; heading < 4; ++heading) {
      if ((flags_[start_] >> heading & 1) != 0) leave(start_, heading, costToFace(heading));
    }
    while (!queue_.empty()) {
      const auto [cost, state] = queue_.pop();
      if (cost >= lowestScore()) break;
      const int tile = state / 2;
      // A stale entry finds its exits already walked.
      unsigned exits = unwalkedExits(tile) & exitsAlong(state % 2);
      flags_[tile] |= exits << kWalkedShift;
      for (; exits != 0; exits &= exits - 1) leave(tile, std::countr_zero(exits), cost);
    }
    return lowestScore();
  }

  int countTilesOnBestRoutes() {
    int tiles = 1;  // the start
    std::vector<int> pending;
    const auto include = [&](int tile, int axis, std::int64_t cost) {
      if (cost_[stateOf(tile, axis)] != cost) return false;
      if ((flags_[tile] & kOnBestRoute * 3) == 0) ++tiles;
      if ((flags_[tile] & kOnBestRoute << axis) == 0) pending.push_back(stateOf(tile, axis));
      flags_[tile] |= kOnBestRoute << axis;
      return true;
    };
    for (int axis = 0; axis < 2; ++axis) include(end_, axis, lowestScore());
    while (!pending.empty()) {
      const int state = pending.back();
      pending.pop_back();
      include(state / 2, 1 - state % 2, cost_[state] - costs_.turn);
      for (unsigned exits = flags_[state / 2] & exitsAlong(state % 2); exits != 0;
           exits &= exits - 1) {
        const Corridor back = walk(state / 2, std::countr_zero(exits));
        if ((flags_[back.tile] & kJunction) == 0) continue;
        const std::int64_t before = cost_[state] - back.cost;
        const bool tied = back.tile == start_ ? before == costToFace(turnBack(back.heading))
                                              : include(back.tile, back.heading % 2, before);
        if (tied) tiles += back.steps - 1;
      }
    }
    return tiles;
  }

 private:
  void findExits(const TextGrid& tiles) {
    const int size = length(tiles.text());
    const int stride = tiles.stride();
    std::vector<std::uint8_t> padded(size + 2 * stride);
    std::uint8_t* const open = &padded[stride];
    const char* const text = tiles.data;
    // Walls and line ends sort below every open tile.
    for (int i = 0; i < size; ++i) open[i] = text[i] > '#' ? 0xFF : 0;
    std::uint16_t* const flags = flags_.get();
    for (int i = 0; i < size; ++i) {
      flags[i] = (open[i + 1] & 1 << kEast) | (open[i + stride] & 1 << kSouth) |
                 (open[i - 1] & 1 << kWest) | (open[i - stride] & 1 << kNorth);
    }
  }

  std::int64_t costToFace(int heading) const {
    return costs_.turn * (heading == kWest ? 2 : heading % 2);
  }

  std::int64_t lowestScore() const {
    return std::min(cost_[stateOf(end_, 0)], cost_[stateOf(end_, 1)]);
  }

  unsigned unwalkedExits(int tile) const {
    return flags_[tile] & ~(flags_[tile] >> kWalkedShift) & kExits;
  }

  void markJunction(int tile) {
    flags_[tile] |= kJunction;
    cost_[stateOf(tile, 0)] = cost_[stateOf(tile, 1)] = kUnreached;
  }

  /// Follows a corridor up to a junction or a dead end.
  Corridor walk(int tile, int heading) const {
    unsigned exit = 1U << heading;
    unsigned taken = exit;
    int steps = 0;
    int turns = 0;
    for (int offset = offsetByExit_[exit]; offset != 0; offset = offsetByExit_[exit]) {
      turns += exit != taken ? 1 : 0;
      taken = exit;
      tile += offset;
      ++steps;
      const unsigned wayBack = (taken << 2 | taken >> 2) & kExits;
      exit = flags_[tile] & (kExits | kJunction) & ~wayBack;
    }
    return {tile, std::countr_zero(taken), steps, steps * costs_.step + turns * costs_.turn};
  }

  void leave(int tile, int heading, std::int64_t cost) {
    const Corridor to = walk(tile, heading);
    const unsigned wayBack = 1U << turnBack(to.heading);
    if (flags_[to.tile] == wayBack || to.tile == start_) return;
    if ((flags_[to.tile] & kJunction) == 0) markJunction(to.tile);
    flags_[to.tile] |= wayBack << kWalkedShift;
    offer(to.tile, to.heading % 2, cost + to.cost);
    offer(to.tile, 1 - to.heading % 2, cost + to.cost + costs_.turn);
  }

  void offer(int tile, int axis, std::int64_t cost) {
    const int state = stateOf(tile, axis);
    const bool worthQueueing = cost < cost_[state] && (unwalkedExits(tile) & exitsAlong(axis)) != 0;
    cost_[state] = std::min(cost_[state], cost);
    if (worthQueueing) queue_.push(cost, state);
  }

  Costs costs_;
  int start_;
  int end_;
  std::unique_ptr<std::uint16_t[]> flags_;
  /// By state. Only junctions' entries are ever written or read.
  std::unique_ptr<std::int64_t[]> cost_;
  /// The move for a lone exit; 0 for a junction, a choice or no exit.
  std::array<int, 32> offsetByExit_{};
  MinQueue queue_;
};

}  // namespace

void solve(Job& job) {
  Junctions junctions(parseMaze(job.text), Costs(job.settings));
  const std::int64_t score = junctions.findLowestScore();
  if (score == kUnreached) {
    for (const int part : {1, 2}) job.none(part, "Walls cut the end off from the start.");
    return;
  }
  job.answer(1, score);
  job.answer(2, junctions.countTilesOnBestRoutes());
}

}  // namespace puzzlescope::y2024::day16
