#include "tally.hpp"

#include <algorithm>
#include <utility>

namespace puzzlescope::y2024::day11 {

Tally::Tally(std::span<const std::uint64_t> stones, int mostStones) {
  for (int i = 0; i < std::min(length(stones), mostStones); ++i) {
    roots.push_back(kindOf(stones[i]));
    add(roots.back(), 1);
  }
}

void Tally::moveTo(int blinks) {
  if (blinks < blinks_) {
    for (const int kind : std::exchange(present_, {})) kinds[kind].count = 0;
    total = blinks_ = 0;
    for (const int root : roots) add(root, 1);
  }
  while (blinks_ < blinks) advance();
}

int Tally::kindOf(UInt128 number) {
  // Numbers that share their low 64 bits move on to another key.
  for (auto key = static_cast<std::uint64_t>(number);; key += 0x9E3779B97F4A7C15) {
    const int kind = index_.add(key);
    if (kind == length(kinds)) kinds.push_back({.number = number, .firstBlink = blinks_});
    if (kinds[kind].number == number) return kind;
  }
}

void Tally::add(int kind, UInt128 count) {
  if (kinds[kind].count == 0) present_.push_back(kind);
  kinds[kind].count += count;
  total += count;
}

void Tally::advance() {
  ++blinks_;
  total = 0;
  const std::vector<int> before = std::exchange(present_, {});
  std::vector<UInt128> counts(before.size());
  for (int i = 0; i < length(before); ++i) std::swap(counts[i], kinds[before[i]].count);
  for (int i = 0; i < length(before); ++i) {
    const int kind = before[i];
    if (kinds[kind].left < 0) {
      const Change change = blink(kinds[kind].number);
      kinds[kind].left = kindOf(change.left);
      kinds[kind].right = change.splits ? kindOf(change.right) : -1;
    }
    add(kinds[kind].left, counts[i]);
    if (kinds[kind].right >= 0) add(kinds[kind].right, counts[i]);
  }
}

}  // namespace puzzlescope::y2024::day11
