// What any series of instructions does to a light has a short form: "keep or clear, then flip" in
// part 1, and "add a, but end at no less than b" in part 2. Two such effects in a row make one of
// the same form. Down a column, an instruction is at most three stretches of equal effect, so
// neighbours in the list are merged like sorted lists, then their results, and so on: n log n
// stretches in all, however large the rectangles. Columns between the same edges count as one, and
// a strip of them goes through the merges together in vector lanes.

#include "solver.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "math/lists.hpp"
#include "math/simd.hpp"
#include "puzzle/job.hpp"
#include "text/scanner.hpp"

namespace puzzlescope::y2015::day06 {
namespace {

constexpr int kStrip = 16;
constexpr hn::CappedTag<std::int32_t, kStrip> kLanes;
constexpr auto kColumnBits = [] {
  std::array<std::int32_t, kStrip> bits{};
  for (int x = 0; x < kStrip; ++x) bits[x] = 1 << x;
  return bits;
}();

/// The effect on each column of a strip, from the stretch before down to row `end`.
struct Stretch {
  std::array<std::int32_t, kStrip> add;
  /// Also the brightness that a dark light ends with.
  std::array<std::int32_t, kStrip> least;
  /// A bit a column. The flips are also the lights that end lit from dark.
  std::uint32_t keep;
  std::uint32_t flip;
  int end;
};

constexpr Stretch kNoEffect{.add{}, .least{}, .keep = ~0U, .flip = 0, .end = kSide};

using Lanes = hn::Vec<decltype(kLanes)>;

/// For the columns from x on: `value` where their bit is set, else zero.
Lanes whereSet(std::uint32_t columns, std::size_t x, Lanes value) {
  const Lanes bits = hn::Set(kLanes, static_cast<std::int32_t>(columns));
  return hn::IfThenElseZero(hn::TestBit(bits, hn::LoadU(kLanes, &kColumnBits[x])), value);
}

void addTo(std::int32_t* sums, Lanes amounts) {
  hn::StoreU(hn::Add(hn::LoadU(kLanes, sums), amounts), kLanes, sums);
}

constexpr int mostStretches(int instructions) { return std::min(2 * instructions, kSide) + 1; }

/// Writes the effect of one series followed by another.
void merge(const Stretch* first, const Stretch* then, Stretch* out) {
  for (int end = 0; end < kSide; ++out) {
    for (std::size_t x = 0; x < kStrip; x += hn::Lanes(kLanes)) {
      const auto add = hn::LoadU(kLanes, &then->add[x]);
      const auto raised = hn::Add(hn::LoadU(kLanes, &first->least[x]), add);
      hn::StoreU(hn::Add(hn::LoadU(kLanes, &first->add[x]), add), kLanes, &out->add[x]);
      hn::StoreU(hn::Max(raised, hn::LoadU(kLanes, &then->least[x])), kLanes, &out->least[x]);
    }
    out->keep = first->keep & then->keep;
    out->flip = (first->flip & then->keep) ^ then->flip;
    out->end = end = std::min(first->end, then->end);
    first += first->end == end ? 1 : 0;
    then += then->end == end ? 1 : 0;
  }
}

/// Writes one instruction's stretches, given a bit for each column that it covers.
void spell(const Instruction& instruction, std::uint32_t columns, Stretch* out) {
  *out = kNoEffect;
  out->end = instruction.from.y;
  ++out;
  const auto amount = hn::Set(kLanes, kBrightening[instruction.action]);
  for (std::size_t x = 0; x < kStrip; x += hn::Lanes(kLanes)) {
    const auto add = whereSet(columns, x, amount);
    hn::StoreU(add, kLanes, &out->add[x]);
    hn::StoreU(hn::ZeroIfNegative(add), kLanes, &out->least[x]);
  }
  out->keep = instruction.action == kToggle ? ~0U : ~columns;
  out->flip = instruction.action == kTurnOff ? 0 : columns;
  out->end = instruction.to.y;
  *++out = kNoEffect;
}

/// The grid cut at every left and right edge of a rectangle.
struct Columns {
  explicit Columns(std::span<const Instruction> instructions) {
    for (const Instruction& instruction : instructions) {
      columnAt[instruction.from.x] = columnAt[instruction.to.x] = 1;
    }
#pragma GCC unroll 1
    for (int x = 0; x <= kSide; ++x) {
      starts[count] = x;
      count += std::exchange(columnAt[x], count);
    }
    std::fill_n(&starts[count], kStrip, kSide);
  }

  int count = 0;
  std::array<int, kSide + 1> columnAt{};
  std::array<int, kSide + 1 + kStrip> starts{};
};

class Strips {
 public:
  explicit Strips(std::span<const Instruction> instructions)
      : instructions_(instructions),
        columns_(instructions),
        touching_(scratch<int>(instructions.size() + 1)),
        // Each level of merging holds two lists at a time.
        stretches_(scratch<Stretch>((std::bit_width(instructions.size()) + 1) * 2 *
                                    mostStretches(length(instructions)))) {}

  const Columns& columns() const { return columns_; }

  /// The effect of all instructions on the strip that starts at a column.
  const Stretch* effectAt(int column) {
    first_ = column;
    const int left = columns_.starts[column];
    const int right = columns_.starts[column + kStrip];
    int count = 0;
#pragma GCC unroll 1
    for (int i = 0; i < length(instructions_); ++i) {
      touching_[count] = i;
      count += (instructions_[i].from.x < right ? 1 : 0) & (instructions_[i].to.x > left ? 1 : 0);
    }
    if (count == 0) return &kNoEffect;
    combine(touching_.get(), count, stretches_.get());
    return stretches_.get();
  }

 private:
  /// Writes the effect of some instructions at `out`, using the memory after it as it likes.
  /// It recurses to the logarithm of the count.
  void combine(const int* indexes, int count, Stretch* out) const {
    if (count == 1) {
      const Instruction& one = instructions_[*indexes];
      const int left = std::max(columns_.columnAt[one.from.x] - first_, 0);
      const int right = std::min(columns_.columnAt[one.to.x] - first_, kStrip);
      spell(one, (1U << right) - (1U << left), out);
      return;
    }
    const int half = count / 2;
    Stretch* const first = out + mostStretches(count);
    Stretch* const then = first + mostStretches(half);
    combine(indexes, half, first);
    combine(indexes + half, count - half, then);
    merge(first, then, out);
  }

  std::span<const Instruction> instructions_;
  Columns columns_;
  int first_ = 0;
  std::unique_ptr<int[]> touching_;
  std::unique_ptr<Stretch[]> stretches_;
};

[[gnu::cold, gnu::noinline]] void visitPatches(const Stretch& stretch, int top, const int* starts,
                                               PatchVisitor visit) {
  for (int x = 0; x < kStrip; ++x) {
    const int isLit = static_cast<int>(stretch.flip >> x & 1);
    visit({{starts[x], top}, {starts[x + 1], stretch.end}, {isLit, stretch.least[x]}});
  }
}

[[gnu::noinline]] Point readPoint(Scanner& scanner) {
  const int x = scanner.smallNatural(kSide - 1);
  scanner.expect(',');
  return {x, scanner.smallNatural(kSide - 1)};
}

}  // namespace

std::vector<Instruction> parse(std::string_view text) {
  std::vector<Instruction> instructions(countLines(text));
  Scanner scanner(text);
  for (Instruction& instruction : instructions) {
    if (scanner.accept("turn off ")) {
      instruction.action = kTurnOff;
    } else if (scanner.accept("turn on ")) {
      instruction.action = kTurnOn;
    } else if (scanner.accept("toggle ")) {
      instruction.action = kToggle;
    } else {
      failExpecting(scanner.position(), "turn on, turn off or toggle");
    }
    const Point a = readPoint(scanner);
    scanner.expect(" through ");
    const Point b = readPoint(scanner);
    scanner.expect('\n');
    instruction.from = {std::min(a.x, b.x), std::min(a.y, b.y)};
    instruction.to = {std::max(a.x, b.x) + 1, std::max(a.y, b.y) + 1};
  }
  return instructions;
}

[[gnu::noinline]] Totals follow(std::span<const Instruction> instructions,
                                const PatchVisitor* visit) {
  Strips strips(instructions);
  Totals totals{};
  for (int column = 0; column < strips.columns().count; column += kStrip) {
    const int* const starts = &strips.columns().starts[column];
    // Down one column, even the longest input sums to less than 2^31.
    std::array<std::int32_t, kStrip> lit{};
    std::array<std::int32_t, kStrip> brightness{};
    const Stretch* stretch = strips.effectAt(column);
    for (int top = 0; top < kSide; top = stretch++->end) {
      const auto rows = hn::Set(kLanes, stretch->end - top);
      for (std::size_t x = 0; x < kStrip; x += hn::Lanes(kLanes)) {
        addTo(&lit[x], whereSet(stretch->flip, x, rows));
        addTo(&brightness[x], hn::Mul(rows, hn::LoadU(kLanes, &stretch->least[x])));
      }
      if (visit != nullptr) visitPatches(*stretch, top, starts, *visit);
    }
#pragma GCC unroll 1
    for (int x = 0; x < kStrip; ++x) {
      const std::int64_t width = starts[x + 1] - starts[x];
      totals[0] += width * lit[x];
      totals[1] += width * brightness[x];
    }
  }
  return totals;
}

void solve(Job& job) {
  const Totals totals = follow(parse(job.text));
  job.answer(1, totals[0]);
  job.answer(2, totals[1]);
}

}  // namespace puzzlescope::y2015::day06
