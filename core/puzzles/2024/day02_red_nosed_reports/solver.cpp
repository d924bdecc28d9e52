// Only a level of the first bad step can be worth removing, or the very first level, which may
// have set the wrong direction. So a report needs three tries at most, however long it is.
//
// The usual report, of up to eight levels below 100, fits one vector. Its steps become a mask of
// bad ones for each direction, and the tries become a few operations on those bits with no branch.

#include "solver.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "math/lists.hpp"
#include "math/simd.hpp"
#include "puzzle/job.hpp"
#include "text/scanner.hpp"

namespace puzzlescope::y2024::day02 {
namespace {

constexpr int kMostLevels = 8;
using LevelLanes = hn::Full128<std::int16_t>;

struct Counts {
  int safe = 0;
  int dampened = 0;
};

[[gnu::noinline]] const char* readReport(const char* at, std::vector<std::int64_t>& levels) {
  Scanner scanner({at, 0});
  for (bool more = true; more; more = scanner.accept(' ')) levels.push_back(scanner.natural());
  scanner.expect('\n');
  return scanner.position();
}

/// A bit for each of the 32 bytes from `at` that lies from `first` to `last`.
std::uint32_t bytesBetween(const char* at, char first, char last) {
  const hn::CappedTag<std::int8_t, 32> d;
  std::uint32_t bits = 0;
  for (std::size_t i = 0; i < 32; i += Lanes(d)) {
    const auto bytes = LoadU(d, reinterpret_cast<const std::int8_t*>(at + i));
    const auto found = first == last
                           ? Eq(bytes, Set(d, first))
                           : Gt(Add(bytes, Set(d, 127 - last)), Set(d, 126 - last + first));
    bits |= static_cast<std::uint32_t>(BitsFromMask(d, found)) << i;
  }
  return bits;
}

/// The levels that end at the lowest bits of `ends`, which it clears.
hn::Vec<LevelLanes> gatherLevels(const char* at, std::uint32_t& ends) {
  const LevelLanes d;
  auto pairs = Zero(d);
  HWY_UNROLL(kMostLevels)
  for (int i = 0; i < kMostLevels; ++i, ends &= ends - 1) {
    std::int16_t pair = 0;
    std::memcpy(&pair, at - 1 + std::countr_zero(ends), sizeof pair);
    pairs = InsertLane(pairs, i, pair);
  }
  // Before a lone digit stands a space, a newline or a zero byte: all sink to 0.
  const hn::Full128<std::uint8_t> bytes;
  const auto digits = BitCast(d, SaturatedSub(BitCast(bytes, pairs), Set(bytes, '0')));
  return hn::ShiftRight<8>(Mul(digits, Set(d, 10 << 8 | 1)));
}

/// Bit i of `bad` is the step from level i to the next, and of `bridges` the step over the next.
bool canDampen(std::uint32_t bad, std::uint32_t bridges) {
  const std::uint32_t first = bad & -bad;
  const std::uint32_t without = (bridges << 1 | 1) & first;
  const std::uint32_t withoutNext = bridges & first ? first * 3 : 0;
  return (bad & ~(without | withoutNext)) == 0;
}

/// Counts usual reports from `at` on, and gives the first line that is not one.
const char* countUsual(const char* at, int gap, Counts& total) {
  const LevelLanes d;
  const auto beyond = Set(d, static_cast<std::int16_t>(std::min(gap, 99) + 1));
  const auto safeSteps = [&](auto steps) {
    return static_cast<std::uint32_t>(BitsFromMask(d, And(Gt(steps, Zero(d)), Lt(steps, beyond))));
  };
  Counts counts = total;
  for (std::uint32_t newlines = 0; (newlines = bytesBetween(at, '\n', '\n')) != 0;) {
    const std::uint32_t line = (newlines - 1) & ~newlines;
    const std::uint32_t digits = bytesBetween(at, '0', '9') & line;
    const std::uint32_t spaces = bytesBetween(at, ' ', ' ') & digits << 1;
    std::uint32_t ends = digits & ~(digits >> 1);
    const std::uint32_t steps = ((1U << std::popcount(ends)) - 1) >> 1;
    const auto levels = gatherLevels(at, ends);
    const std::uint32_t strays = (line & ~(digits | spaces)) | (digits & digits >> 1 & digits >> 2);
    if ((strays | ends | (~digits & 1)) != 0) break;

    const auto rises = Sub(hn::ShiftRightLanes<1>(d, levels), levels);
    const auto leaps = Sub(hn::ShiftRightLanes<2>(d, levels), levels);
    const std::uint32_t badUp = steps & ~safeSteps(rises);
    const std::uint32_t badDown = steps & ~safeSteps(Neg(rises));
    // The last level needs no bridge over it.
    const std::uint32_t pastEnd = ~(steps >> 1);
    counts.safe += std::min(badUp, badDown) == 0 ? 1 : 0;
    counts.dampened += static_cast<int>(canDampen(badUp, safeSteps(leaps) | pastEnd)) |
                       static_cast<int>(canDampen(badDown, safeSteps(Neg(leaps)) | pastEnd));
    at += std::countr_zero(newlines) + 1;
  }
  total = counts;
  return at;
}

}  // namespace

[[gnu::cold]] Reports parse(std::string_view text) {
  Reports reports{{}, std::vector<int>(countLines(text) + 1)};
  const char* at = text.data();
  for (int i = 1; i <= reports.count(); ++i) {
    at = readReport(at, reports.levels);
    reports.starts[i] = length(reports.levels);
  }
  return reports;
}

[[gnu::noinline]] int findFault(Levels levels, int gap, int removed) {
  int before = removed == 0 ? 1 : 0;
  int direction = 0;
  for (int i = before + 1; i < length(levels); ++i) {
    if (i == removed) continue;
    const std::int64_t step = levels[i] - levels[before];
    if (direction == 0) direction = step < 0 ? -1 : 1;
    if (step * direction < 1 || step * direction > gap) return i;
    before = i;
  }
  return kNone;
}

[[gnu::noinline]] Verdict::Verdict(Levels levels, int gap) : fault(findFault(levels, gap)) {
  if (fault == kNone) return;
  for (const int level : {fault, fault - 1, 0}) {
    if (removed == kNone && findFault(levels, gap, level) == kNone) removed = level;
  }
}

void solve(Job& job) {
  const int gap = job.settings.small(kGap);
  Counts counts;
  std::vector<std::int64_t> levels;
  for (const char* at = job.text.data(); *(at = countUsual(at, gap, counts)) != '\0';) {
    levels.clear();
    at = readReport(at, levels);
    const Verdict verdict(levels, gap);
    counts.safe += verdict.passes(1) ? 1 : 0;
    counts.dampened += verdict.passes(2) ? 1 : 0;
  }
  job.answer(1, counts.safe);
  job.answer(2, counts.dampened);
}

}  // namespace puzzlescope::y2024::day02
