#include "tally.hpp"

#include "math/lists.hpp"

namespace puzzlescope::y2024::day11 {

Tally::Tally(std::span<const std::uint64_t> stones) {
  for (int i = 0; i < std::min(length(stones), kMostStones); ++i) {
    roots.push_back(kindOf(stones[i]));
    ++kinds[roots.back()].count;
  }
}

void Tally::moveTo(int blinks) {
  if (blinks < blinks_) {
    for (Kind& kind : kinds) kind.count = 0;
    for (const int root : roots) ++kinds[root].count;
    blinks_ = 0;
  }
  while (blinks_ < blinks) advance();
}

int Tally::distinct() const {
  int count = 0;
  for (const Kind& kind : kinds) count += kind.count > 0 ? 1 : 0;
  return count;
}

int Tally::kindOf(UInt128 number) {
  // The few numbers past 64 bits are told apart by a hash of their upper half.
  const auto upper = static_cast<std::uint64_t>(number >> 64);
  const int kind = index_.add(static_cast<std::uint64_t>(number) ^ upper * 0x9E3779B97F4A7C15);
  if (kind == length(kinds)) kinds.push_back({.number = number, .firstBlink = blinks_});
  return kind;
}

void Tally::advance() {
  ++blinks_;
  std::vector<UInt128> counts(kinds.size());
  for (int kind = 0; kind < length(counts); ++kind) std::swap(counts[kind], kinds[kind].count);
  for (int kind = 0; kind < length(counts); ++kind) {
    if (counts[kind] == 0) continue;
    if (kinds[kind].left < 0) {
      const Change change = blink(kinds[kind].number);
      kinds[kind].left = kindOf(change.left);
      kinds[kind].right = change.splits ? kindOf(change.right) : -1;
    }
    kinds[kinds[kind].left].count += counts[kind];
    if (kinds[kind].right >= 0) kinds[kinds[kind].right].count += counts[kind];
  }
}

}  // namespace puzzlescope::y2024::day11
