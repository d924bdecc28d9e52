// Comparing random numbers defeats branch prediction, so nothing here compares. A radix sort takes
// two passes over five-digit IDs, and a table indexed by ID counts the right list. The table is
// never cleared as a whole: only the entries that the lists name are.

#include "solver.hpp"

#include <array>
#include <utility>

#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "text/digit_words.hpp"
#include "text/scanner.hpp"

namespace puzzlescope::y2024::day01 {
namespace {

constexpr Id kLargestId = 999'999'999'999;
constexpr Id kTableSize = 1 << 17;
constexpr int kRadixBits = 9;
constexpr int kBuckets = 1 << kRadixBits;

/// Reads a line of the usual layout, "12345   67890", if that is what it is.
bool readUsualLine(const char* line, Id& left, Id& right) {
  constexpr std::uint64_t kLastThree = std::uint64_t{0xFFFFFF} << 40;
  constexpr std::uint64_t kFirstFive = ~kLastThree;
  const std::uint64_t first = loadWord(line);
  const std::uint64_t second = loadWord(line + 8);
  left = valueOfDigits(first, 5);
  right = valueOfDigits(second, 5);
  return ((nonDigitsOf(first) | nonDigitsOf(second)) & kFirstFive) == 0 &&
         (first & kLastThree) == (inEachByte(' ') & kLastThree) && line[13] == '\n';
}

[[gnu::noinline]] const char* readAnyLine(const char* line, Id& left, Id& right) {
  Scanner scanner({line, 1});
  scanner.skipSpaces();
  left = scanner.natural(kLargestId);
  scanner.expect(' ');
  scanner.skipSpaces();
  right = scanner.natural(kLargestId);
  scanner.expect('\n');
  return scanner.position();
}

UInt128 similarityByTable(const Lists& lists) {
  const auto counts = scratch<int>(lists.usedBits + 1);
  const Id* const left = lists.left.get();
  const Id* const right = lists.right.get();
  for (int i = 0; i < lists.size; ++i) counts[left[i]] = counts[right[i]] = 0;
  for (int i = 0; i < lists.size; ++i) ++counts[right[i]];
  Id score = 0;
  for (int i = 0; i < lists.size; ++i) score += left[i] * counts[left[i]];
  return score;
}

UInt128 similarityByMerging(const Lists& sorted) {
  UInt128 score = 0;
  forEachMatch(sorted,
               [&](const Match& match) { score += UInt128(match.id * match.left) * match.right; });
  return score;
}

}  // namespace

Lists parse(std::string_view text) {
  // A line has at least four bytes, and one more entry is written before an error is found.
  const std::size_t most = text.size() / 4 + 1;
  auto left = scratch<Id>(most);
  auto right = scratch<Id>(most);
  int size = 0;
  Id usedBits = 0;
  for (const char* line = text.data(); *line != '\0'; ++size) {
    line = readUsualLine(line, left[size], right[size])
               ? line + 14
               : readAnyLine(line, left[size], right[size]);
    usedBits |= left[size] | right[size];
  }
  return {std::move(left), std::move(right), size, usedBits};
}

[[gnu::noinline]] void sort(Lists& lists) {
  const int size = lists.size;
  auto spareLeft = scratch<Id>(size);
  auto spareRight = scratch<Id>(size);
  for (int shift = 0; lists.usedBits >> shift != 0; shift += kRadixBits) {
    // Both lists go through each loop together, which hides the wait for a bucket's counter.
    const Id* const left = lists.left.get();
    const Id* const right = lists.right.get();
    const auto bucket = [shift](Id id) { return static_cast<std::size_t>(id >> shift) % kBuckets; };
    std::array<int, kBuckets> nextLeft{};
    std::array<int, kBuckets> nextRight{};
    for (int i = 0; i < size; ++i) {
      ++nextLeft[bucket(left[i])];
      ++nextRight[bucket(right[i])];
    }
    for (int i = 0, leftStart = 0, rightStart = 0; i < kBuckets; ++i) {
      leftStart += std::exchange(nextLeft[i], leftStart);
      rightStart += std::exchange(nextRight[i], rightStart);
    }
    for (int i = 0; i < size; ++i) {
      const Id leftId = left[i];
      const Id rightId = right[i];
      spareLeft[nextLeft[bucket(leftId)]++] = leftId;
      spareRight[nextRight[bucket(rightId)]++] = rightId;
    }
    lists.left.swap(spareLeft);
    lists.right.swap(spareRight);
  }
}

[[gnu::noinline]] void forEachMatch(const Lists& sorted, FunctionRef<void(const Match&)> visit) {
  for (int left = 0, right = 0; left < sorted.size;) {
    Match match{sorted.left[left], 0, 0};
    for (; left < sorted.size && sorted.left[left] == match.id; ++left) ++match.left;
    for (; right < sorted.size && sorted.right[right] <= match.id; ++right) {
      match.right += sorted.right[right] == match.id ? 1 : 0;
    }
    if (match.right > 0) visit(match);
  }
}

void solve(Job& job) {
  Lists lists = parse(job.text);
  sort(lists);
  Id total = 0;
  for (int i = 0; i < lists.size; ++i) total += distance(lists.left[i], lists.right[i]);
  job.answer(1, total);
  job.answer(2,
             lists.usedBits < kTableSize ? similarityByTable(lists) : similarityByMerging(lists));
}

}  // namespace puzzlescope::y2024::day01
