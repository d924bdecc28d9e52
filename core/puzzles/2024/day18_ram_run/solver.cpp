// Part 1 is a breadth-first search. Part 2 runs time backwards: flood from the start with every
// byte down, then lift the bytes off, last first. The flood only ever grows, so each cell is
// visited once in all, and the byte that lets it through to the exit is the one that cut the route.

#include "solver.hpp"

#include <algorithm>

#include "puzzle/job.hpp"

namespace puzzlescope::y2024::day18 {
namespace {

constexpr int kExampleSize = 7;
constexpr int kExampleBytes = 12;

/// Whether the bytes fill a square of this side right up to its rim, as a mistyped line would not.
[[gnu::noinline, clang::minsize]] bool fillsSquare(const Bytes& bytes, int side) {
  int onRim = 0;
  for (int i = 0; i < 2 * bytes.count; ++i) onRim += bytes.coordinates[i] == side - 1 ? 1 : 0;
  return bytes.count >= side * side / 4 && onRim >= side / 8;
}

/// Gives whether every byte lies within the size that results.
bool guessSettings(const Bytes& bytes, Settings& settings) {
  std::uint16_t largest = 0;
#pragma clang loop unroll(disable) interleave(disable)
  for (int i = 0; i < 2 * bytes.count; ++i) largest = std::max(largest, bytes.coordinates[i]);
  const int side = largest + 1;
  if (side <= kExampleSize) {
    settings.guess(kSize, kExampleSize);
    if (settings[kSize] == kExampleSize) settings.guess(kBytes, kExampleBytes);
  } else if (side > kSize.fallback && fillsSquare(bytes, side)) {
    settings.guess(kSize, side);
  }
  return side <= settings[kSize];
}

}  // namespace

[[gnu::noinline]] void Memory::clear(int side) {
  FastFlood::State* const states = flood_.states();
  const int end = flood_.cellAt({0, side});
  std::fill(states, states + flood_.cellAt({0, size_ + 1}), FastFlood::kShut);
  std::fill(states + flood_.cellAt({0, 0}), states + end, FastFlood::kOpen);
#pragma clang loop unroll(disable)
  for (int y = 0; y < side; ++y)
    states[flood_.cellAt({side, y})] = states[flood_.cellAt({size_, y})] = FastFlood::kShut;
}

[[gnu::noinline]] int Memory::escapeFrom(int cell, int side) {
  const int exit = flood_.cellAt({side - 1, side - 1});
  return flood_.spread(cell, [=](int reached, int /*steps*/) { return reached == exit; });
}

[[gnu::noinline]] int Memory::fewestSteps(int fallen, int side) {
  clear(side);
  FastFlood::State* const states = flood_.states();
  for (int line = std::min(fallen, bytes_.count) - 1; line >= 0; --line) {
    states[flood_.cellAt(bytes_[line])] = FastFlood::kShut;
  }
  const int start = flood_.cellAt({0, 0});
  return states[start] == FastFlood::kOpen ? escapeFrom(start, side) : kNoRoute;
}

[[gnu::noinline]] int Memory::findBlocker(int side) {
  clear(side);
  FastFlood::State* const states = flood_.states();
  // The cell that each byte shuts, or 0 for one that was shut already.
  const auto shut = scratch<int>(bytes_.count);
  for (int line = 0; line < bytes_.count; ++line) {
    const int cell = flood_.cellAt(bytes_[line]);
    shut[line] = cell * states[cell];
    states[cell] = FastFlood::kShut;
  }
  const int start = flood_.cellAt({0, 0});
  // The first round lifts no byte: it floods from the start, unless that is shut.
  int lifted = start * states[start];
  states[start] = FastFlood::kTouched;
  for (int line = bytes_.count;; lifted = shut[--line]) {
    if (lifted == 0) continue;
    if (states[lifted] == FastFlood::kShut) {
      states[lifted] = FastFlood::kOpen;
    } else if (escapeFrom(lifted, side) != kNoRoute) {
      return line == bytes_.count ? kNeverCut : line;
    }
  }
}

void solve(Job& job) {
  const Bytes bytes = parse(job.text, kSize.max);
  const bool fits = guessSettings(bytes, job.settings);
  const int size = job.settings.small(kSize);
  // Reading again with the size known finds the line to blame.
  if (!fits) parse(job.text, size);
  const int fallen = std::min(job.settings.small(kBytes), bytes.count);
  Memory memory(bytes, size);
  if (const int steps = memory.fewestSteps(fallen, size); steps != kNoRoute) {
    job.answer(1, steps);
  } else {
    job.none(1, "No route is left after {} byte{|s}.", fallen);
  }
  if (const int blocker = memory.findBlocker(size); blocker != kNeverCut) {
    job.answer(2, bytes[blocker]);
  } else {
    job.none(2, "A route is still open after the last byte.");
  }
}

}  // namespace puzzlescope::y2024::day18
