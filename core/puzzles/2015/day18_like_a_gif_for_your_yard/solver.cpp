// Conway's Life, a bit a light, with neighbours added up by logic gates on whole vectors. Rows are
// dealt round a stack of planes, so that all eight neighbours of a bit are the same bit of the
// bytes around it, and nothing needs shifting but the two planes where the stack wraps round.
// The stuck corners disturb the grid only slowly, so part 2 borrows its middle columns from part 1.

#include "solver.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

#include "math/integers.hpp"
#include "puzzle/job.hpp"
#include "text/byte_masks.hpp"

namespace puzzlescope::y2015::day18 {
namespace {

constexpr std::int64_t kMostWork = 2'500'000'000;

void store(ByteVector bytes, std::uint8_t* at) { hn::StoreU(bytes, kByteLanes, at); }

/// Lights, and for each the number lit among it and the two beside it, in binary.
struct Triples {
  ByteVector middle;
  ByteVector ones;
  ByteVector twos;
  /// Where one or two are lit.
  ByteVector mixed;
};

Triples addAcross(const std::uint8_t* at) {
  const ByteVector middle = loadBytes(at);
  const ByteVector left = hn::Xor(loadBytes(at - 1), middle);
  const ByteVector right = loadBytes(at + 1);
  const ByteVector ones = hn::Xor(left, right);
  const ByteVector mixed = hn::Or(left, hn::Xor(middle, right));
  return {middle, ones, hn::Xor(ones, mixed), mixed};
}

/// Where the sums of two neighbouring rows differ. It serves both of them.
struct Seam {
  ByteVector ones;
  ByteVector twos;
};

Seam between(const Triples& one, const Triples& other) {
  return {hn::Xor(one.ones, other.ones), hn::Xor(one.twos, other.twos)};
}

/// The next state of a row's lights, from a partner row on one side, and on the other the seam and
/// the `mixed` of the row beyond it. Two rows that are each other's partner share two more gates.
ByteVector nextState(const Triples& row, const Triples& partner, Seam seam, ByteVector outerMixed) {
  const ByteVector onesOdd = hn::Xor(seam.ones, partner.ones);
  const ByteVector onesMixed = hn::Or(seam.ones, hn::Xor(row.ones, partner.ones));
  const ByteVector twosOdd = hn::Xor(seam.twos, partner.twos);
  // Where this is clear, the nine lights add up to 0, 3, 4, 7 or 8.
  const ByteVector wrongSum = hn::Xor(twosOdd, onesMixed);
  // Of those five sums, this is set for 3 and 4 alone.
  const ByteVector middling = hn::Xor(hn::And(row.twos, partner.twos), hn::Or(outerMixed, twosOdd));
  // Three turns the light on, and four leaves it as it is.
  return hn::And(hn::AndNot(wrongSum, middling), hn::Or(onesOdd, row.middle));
}

/// Moves the bits of each byte by one place. WebAssembly's own byte shifts are slow.
struct Shifter {
  static constexpr hn::Repartition<std::uint16_t, decltype(kByteLanes)> kPairs{};
  ByteVector lowSeven = held(repeatByte(0x7F));

  ByteVector up(ByteVector bytes) const {
    return hn::BitCast(kByteLanes, hn::ShiftLeft<1>(hn::BitCast(kPairs, hn::And(bytes, lowSeven))));
  }
  ByteVector down(ByteVector bytes) const {
    return hn::And(hn::BitCast(kByteLanes, hn::ShiftRight<1>(hn::BitCast(kPairs, bytes))),
                   lowSeven);
  }
};

/// Steps one vector's width of an odd number of planes, two at a time.
void stepStrip(const std::uint8_t* from, std::uint8_t* to, int planes, std::ptrdiff_t stride,
               const Shifter& shift) {
  const Triples first = addAcross(from);
  const Triples last = addAcross(from + (planes - 1) * stride);
  Triples upper = first;
  Seam seam = between({{}, shift.up(last.ones), shift.up(last.twos), {}}, upper);
  ByteVector mixedAbove = shift.up(last.mixed);
#pragma clang loop unroll(disable)
  for (int pairs = planes / 2; pairs > 0; --pairs, to += 2 * stride) {
    const Triples lower = addAcross(from += stride);
    store(nextState(upper, lower, seam, mixedAbove), to);
    const Triples below = addAcross(from += stride);
    seam = between(lower, below);
    store(nextState(lower, upper, seam, below.mixed), to + stride);
    mixedAbove = lower.mixed;
    upper = below;
  }
  const Triples wrapped{{}, shift.down(first.ones), shift.down(first.twos), {}};
  store(nextState(upper, wrapped, seam, mixedAbove), to);
}

}  // namespace

TextGrid parse(std::string_view text) {
  static constexpr CharSet kLights{"#."};
  return parseGrid(text, kLights, "# or .");
}

Lights::Lights(const TextGrid& grid)
    : extent_(grid),
      planes_(ceilDiv(grid.height, 8) | 1),
      stride_(ceilDiv(grid.width + 1, kBytesAtOnce) * kBytesAtOnce),
      bytes_(2 * static_cast<std::size_t>(planes_ * stride_ + kBytesAtOnce)),
      front_(kBytesAtOnce),
      back_(front_ + planes_ * stride_) {
  const Shifter shift;
#pragma clang loop unroll(disable)
  for (int plane = 0; plane < planes_; ++plane) {
    std::uint8_t* const bytes = &bytes_[offsetOf(0, plane)];
    const int lastRow = plane + (grid.height - 1 - plane) / planes_ * planes_;
#pragma clang loop unroll(disable)
    for (int x = 0; x < grid.width; x += kBytesAtOnce) {
      ByteVector packed = hn::Zero(kByteLanes);
#pragma clang loop unroll(disable)
      for (int y = lastRow; y >= 0; y -= planes_) {
        const auto lit = hn::Eq(loadBytes(grid.data + grid.offsetOf({x, y})), repeatByte('#'));
        packed = hn::Sub(shift.up(packed), hn::VecFromMask(kByteLanes, lit));
      }
      store(packed, bytes + x);
    }
    // The last vector has run on into the next line.
    store(hn::Zero(kByteLanes), bytes + grid.width);
  }
}

bool Lights::operator[](Point light) const {
  return (bytes_[offsetOf(light.x, light.y % planes_)] >> light.y / planes_ & 1) != 0;
}

[[gnu::noinline]] int Lights::count() const {
  int total = 0;
#pragma clang loop unroll(disable) vectorize(disable)
  for (int at = offsetOf(0, 0); at < offsetOf(0, planes_); at += sizeof(std::uint64_t)) {
    std::uint64_t word = 0;
    std::memcpy(&word, &bytes_[at], sizeof word);
    total += std::popcount(word);
  }
  return total;
}

[[gnu::noinline]] void Lights::lightCorners() {
  const int bottom = extent_.height - 1;
  std::uint8_t* const topRow = &bytes_[offsetOf(0, 0)];
  std::uint8_t* const bottomRow = &bytes_[offsetOf(0, bottom % planes_)];
  const unsigned bottomBit = 1U << bottom / planes_;
  for (const int x : {0, extent_.width - 1}) {
    topRow[x] |= 1U;
    bottomRow[x] |= bottomBit;
  }
}

[[gnu::noinline]] void Lights::stepOutside(Columns skipped, int part) {
  const std::ptrdiff_t stride = stride_;
  const int planes = planes_;
  const int width = extent_.width;
  const std::uint8_t* const from = &bytes_[front_];
  std::uint8_t* const to = &bytes_[back_];
  const Shifter shift;
  // The last strip overlaps its neighbour and stops at the edge, if the grid is a vector wide.
  // Whatever does light up just past an edge is put out again.
  const int lastStrip = std::max(width - kBytesAtOnce, 0);
  std::uint8_t* const pastBottom = to + extent_.height % planes * stride;
  const ByteVector inside = repeatByte(~(1 << extent_.height / planes));
#pragma clang loop unroll(disable)
  for (int x = 0; x < width; x += kBytesAtOnce) {
    x = std::min(x == skipped.left ? skipped.right : x, lastStrip);
    stepStrip(from + x, to + x, planes, stride, shift);
    store(hn::And(loadBytes(pastBottom + x), inside), pastBottom + x);
  }
  std::uint8_t* const end = width < kBytesAtOnce ? to + planes * stride : to;
#pragma clang loop unroll(disable)
  for (std::uint8_t* plane = to; plane != end; plane += stride)
    plane[width] = plane[stride - 1] = 0;
  std::swap(front_, back_);
  if (part == 2) lightCorners();
}

[[gnu::noinline]] void Lights::copyColumns(const Lights& other, Columns columns) {
#pragma clang loop unroll(disable)
  for (int plane = 0; plane < planes_; ++plane) {
    const int first = offsetOf(columns.left, plane);
    std::copy_n(&other.bytes_[first], columns.right - columns.left, &bytes_[first]);
  }
}

[[gnu::noinline]] void Lights::runBeside(Lights& unstuck, int steps) {
  // The grids agree on these columns and on the one to either side, so they will after a step too.
  Columns same{kBytesAtOnce, extent_.width - kBytesAtOnce};
  lightCorners();
  for (int step = 0; step < steps; ++step) {
    if (same.left >= same.right) same = {};
    stepOutside(same, 2);
    unstuck.step(1);
    if (same.right == 0) continue;
    const std::ptrdiff_t stride = stride_;
    const std::uint8_t* theirs = &unstuck.bytes_[offsetOf(0, 0)];
    std::uint8_t* ours = &bytes_[offsetOf(0, 0)];
    int leftDiffers = 0;
    int rightDiffers = 0;
#pragma clang loop unroll(disable) vectorize(disable)
    for (int planes = planes_; planes > 0; --planes, ours += stride, theirs += stride) {
      ours[same.left] = theirs[same.left];
      ours[same.right - 1] = theirs[same.right - 1];
      leftDiffers |= ours[same.left - 1] ^ theirs[same.left - 1];
      rightDiffers |= ours[same.right] ^ theirs[same.right];
    }
    if (leftDiffers != 0 || rightDiffers != 0 || step == steps - 1) copyColumns(unstuck, same);
    if (leftDiffers != 0) same.left += kBytesAtOnce;
    if (rightDiffers != 0) same.right -= kBytesAtOnce;
  }
}

[[clang::minsize]] void solve(Job& job) {
  Lights unstuck(parse(job.text));
  const int steps = job.settings.small(kStepCount);
  if (std::int64_t{steps} * unstuck.work() > kMostWork) {
    for (const int part : {1, 2}) job.overBudget(part);
    return;
  }
  Lights stuck = unstuck;
  stuck.runBeside(unstuck, steps);
  job.answer(1, unstuck.count());
  job.answer(2, stuck.count());
}

}  // namespace puzzlescope::y2015::day18
