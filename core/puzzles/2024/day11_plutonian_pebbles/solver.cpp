// Stones never affect each other, and every stone splits within three blinks: a product of 2024
// that has gained four digits starts with 1 or 2, and so gains three the next time. With `wait`
// blinks to its split, a stone's count after t blinks is
//
//   count(stone, t) = count(left half, t − wait) + count(right half, t − wait)
//
// Only halves need an entry, and few of them exist. They are listed in order of first appearance,
// so each t has to fill just a prefix of the list. A long row, or a number or count past 64 bits,
// goes to the plain Tally.

#include "solver.hpp"

#include <algorithm>

#include "math/key_index.hpp"
#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "tally.hpp"
#include "text/scanner.hpp"

namespace puzzlescope::y2024::day11 {
namespace {

constexpr std::int64_t kLargestStone = 999'999'999'999'999'999;
/// Below this, two multiplications fit 64 bits.
constexpr std::uint64_t kLargeStone = 1'000'000'000'000;
constexpr std::uint64_t kSmallStones = 10'000;
/// A Family follows each stone to the last blink, and a Tally only until it has merged with others.
constexpr int kLargestFamily = 2048;
/// Stones tallied together. It bounds the memory that a huge row takes.
constexpr int kBatch = 1 << 16;
/// One more than the longest wait.
constexpr int kSlots = 4;

struct Split {
  int number, wait;
  std::uint64_t left, right;
};

Split findSplit(int number, std::uint64_t stone) {
  for (int wait = 1;; ++wait) {
    const Change change = blink(stone);
    if (change.splits) return {number, wait, change.left, change.right};
    stone = change.left;
  }
}

class Family {
 public:
  Family(std::span<const std::uint64_t> stones, int blinks) {
    large_.reserve(1024);
    largeNumbers_.reserve(1024);
    sources_.reserve(2560);
    for (auto& splits : due_) splits.reserve(256);
    for (const std::uint64_t stone : stones) roots_.push_back(add(stone, 0));
    known_[0] = length(sources_);
    for (int now = 1; now <= blinks; ++now) {
      std::vector<Split>& splits = due_[now % kSlots];
      for (const Split& split : splits) {
        const int left = add(split.left, now);
        const int right = add(split.right, now);
        sources_[split.number] = {left * kSlots - split.wait, right * kSlots - split.wait};
      }
      splits.clear();
      known_[now] = length(sources_);
    }
  }

  /// Writes the total after each blink. False when a count outgrows 64 bits.
  bool count(int blinks, UInt128* totals) const {
    // Number n's count at time t is in slot kSlots × n + t, so a window that slides by one slot
    // a blink holds the last few. Counts are doubled: before time 0, each half is half a stone.
    std::vector<std::uint64_t> slots(sources_.size() * kSlots + blinks + kSlots, 1);
    std::uint64_t* now = &slots[kSlots - 1];
    for (int number = 0; number < length(sources_); ++number) now[number * kSlots] = 2;
    for (int t = 0;; ++t) {
      std::uint64_t allBits = 0;
      UInt128 total = 0;
      for (const int root : roots_) {
        allBits |= now[root * kSlots];
        total += now[root * kSlots] / 2;
      }
      totals[t] = total;
      if (t == blinks) return true;
      // A blink at most doubles a count, and no count exceeds its root's.
      if (allBits >> 63 != 0) return false;
      ++now;
      std::uint64_t* slot = now;
      for (const Sources& from : std::span(sources_).first(known_[blinks - t - 1])) {
        *slot = now[from.left] + now[from.right];
        slot += kSlots;
      }
    }
  }

 private:
  /// Where the halves' counts lie, from the present slot of number 0.
  struct Sources {
    int left, right;
  };

  int add(std::uint64_t stone, int now) {
    int& entry = stone < kSmallStones ? smallNumbers_[stone] : entryOfLarge(stone);
    if (entry == 0) entry = addNew(stone, now) + 1;
    return entry - 1;
  }

  [[gnu::noinline]] int& entryOfLarge(std::uint64_t stone) {
    const int index = large_.add(stone);
    if (index == length(largeNumbers_)) largeNumbers_.push_back(0);
    return largeNumbers_[index];
  }

  [[gnu::noinline]] int addNew(std::uint64_t stone, int now) {
    const int number = length(sources_);
    const Split split = findSplit(number, stone);
    // A split that comes after the last blink is only ever read before time 0.
    sources_.push_back({-split.wait, -split.wait});
    due_[(now + split.wait) % kSlots].push_back(split);
    return number;
  }

  /// Each half's number plus 1, or 0 until it appears. Most are small enough to need no hashing.
  std::array<int, kSmallStones> smallNumbers_{};
  NumberIndex large_;
  std::vector<int> largeNumbers_;
  std::vector<Sources> sources_;
  std::vector<int> roots_;
  std::array<std::vector<Split>, kSlots> due_;
  /// How many numbers have appeared by each blink.
  std::array<int, kMostBlinks + 1> known_{};
};

[[gnu::cold, gnu::noinline]] std::vector<UInt128> countByTally(
    std::span<const std::uint64_t> stones, int blinks, const Job* job) {
  std::vector<UInt128> totals(blinks + 1);
  for (int first = 0; first < length(stones); first += kBatch) {
    if (job != nullptr && first > 0) job->progress(static_cast<double>(first) / length(stones));
    Tally tally(stones.subspan(first), kBatch);
    for (int t = 0; t <= blinks; ++t) {
      tally.moveTo(t);
      totals[t] += tally.total;
    }
  }
  return totals;
}

}  // namespace

[[gnu::cold]] std::vector<std::uint64_t> parse(std::string_view text) {
  std::vector<std::uint64_t> stones;
  Scanner scanner(text);
  while (stones.empty() || scanner.peek() == ' ') {
    scanner.skipSpaces();
    stones.push_back(scanner.natural(kLargestStone));
  }
  scanner.expect('\n');
  scanner.expectEnd();
  return stones;
}

[[gnu::noinline]] std::vector<UInt128> countStones(std::span<const std::uint64_t> stones,
                                                   int blinks, const Job* job) {
  if (length(stones) <= kLargestFamily && std::ranges::max(stones) < kLargeStone) {
    std::vector<UInt128> totals(blinks + 1);
    if (Family(stones, blinks).count(blinks, totals.data())) return totals;
  }
  return countByTally(stones, blinks, job);
}

[[gnu::cold]] void solve(Job& job) {
  const int few = job.settings.small(kBlinks[0]);
  const int many = job.settings.small(kBlinks[1]);
  const std::vector<UInt128> totals = countStones(parse(job.text), std::max(few, many), &job);
  job.answer(1, totals[few]);
  job.answer(2, totals[many]);
}

}  // namespace puzzlescope::y2024::day11
