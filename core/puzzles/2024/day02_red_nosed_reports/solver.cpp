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
  Scanner scanner({at, 1});
  for (bool more = true; more; more = scanner.accept(' ')) levels.push_back(scanner.natural());
  scanner.expect('\n');
  return scanner.position();
}

/// Finds the bytes from `first` to `last`, by lifting them to the top of the signed range.
class ByteRange {
 public:
  ByteRange(char first, char last)
      : lift_(held(Set(kTag, INT8_MAX - last))),
        below_(held(Set(kTag, INT8_MAX - 1 - last + first))) {}

  /// A bit for each of the 32 bytes from `at` on.
  std::uint32_t find(const char* at) const {
    std::uint32_t bits = 0;
    for (std::size_t i = 0; i < 32; i += Lanes(kTag)) {
      const auto bytes = LoadU(kTag, reinterpret_cast<const std::int8_t*>(at + i));
      bits |= static_cast<std::uint32_t>(bitsOf(kTag, Gt(Add(bytes, lift_), below_))) << i;
    }
    return bits;
  }

 private:
  static constexpr hn::CappedTag<std::int8_t, 32> kTag{};
  hn::Vec<decltype(kTag)> lift_, below_;
};

/// The two bytes that end at each of the lowest bits of `ends`, which it clears.
hn::Vec<LevelLanes> gatherPairs(const char* at, std::uint32_t& ends) {
  auto pairs = Zero(LevelLanes());
  HWY_UNROLL(kMostLevels)
  for (int i = 0; i < kMostLevels; ++i, ends &= ends - 1) {
    std::int16_t pair = 0;
    std::memcpy(&pair, at - 1 + std::countr_zero(ends), sizeof pair);
    pairs = InsertLane(pairs, i, pair);
  }
  return pairs;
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
  const hn::Full128<std::int8_t> narrow;
  const auto beyond = Set(narrow, static_cast<std::int8_t>(std::min(gap, 99) + 1));
  const auto safeSteps = [&](auto steps) {
    return static_cast<std::uint32_t>(
        bitsOf(narrow, And(Gt(steps, Zero(narrow)), Lt(steps, beyond))));
  };
  const ByteRange digitBytes('0', '9');
  const ByteRange spaceBytes(' ', ' ');
  const ByteRange newlineBytes('\n', '\n');
  const hn::Full128<std::uint8_t> bytes;
  const auto zeroDigit = held(Set(bytes, '0'));
  const auto placeValues = held(Set(d, 10 << 8 | 1));
  Counts counts = total;
  for (std::uint32_t newlines = 0; (newlines = newlineBytes.find(at)) != 0;) {
    const std::uint32_t line = (newlines - 1) & ~newlines;
    const std::uint32_t digits = digitBytes.find(at) & line;
    const std::uint32_t spaces = spaceBytes.find(at) & digits << 1;
    std::uint32_t ends = digits & ~(digits >> 1);
    const std::uint32_t steps = ((1U << std::popcount(ends)) - 1) >> 1;
    // Before a lone digit stands a space, a newline or a zero byte: all sink to 0.
    const auto pairs = SaturatedSub(BitCast(bytes, gatherPairs(at, ends)), zeroDigit);
    const auto levels = hn::ShiftRight<8>(Mul(BitCast(d, pairs), placeValues));
    const std::uint32_t strays = (line & ~(digits | spaces)) | (digits & digits >> 1 & digits >> 2);
    if ((strays | ends | (~digits & 1)) != 0) break;

    // The steps to the next level, then those over it. Lanes that wrap round are ignored.
    const auto rises =
        OrderedDemote2To(narrow, Sub(hn::CombineShiftRightBytes<2>(d, levels, levels), levels),
                         Sub(hn::CombineShiftRightBytes<4>(d, levels, levels), levels));
    const std::uint32_t up = safeSteps(rises);
    const std::uint32_t down = safeSteps(Neg(rises));
    // The last level needs no bridge over it.
    const std::uint32_t pastEnd = ~(steps >> 1);
    counts.safe += std::min(steps & ~up, steps & ~down) == 0 ? 1 : 0;
    counts.dampened += static_cast<int>(canDampen(steps & ~up, up >> kMostLevels | pastEnd)) |
                       static_cast<int>(canDampen(steps & ~down, down >> kMostLevels | pastEnd));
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
