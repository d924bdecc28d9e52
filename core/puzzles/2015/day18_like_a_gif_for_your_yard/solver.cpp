// Conway's Life, a bit a light, with neighbours added up by logic gates on whole vectors. Rows are
// dealt round a stack of planes, so that all eight neighbours of a bit are the same bit of the
// bytes around it, and nothing needs shifting but the two planes where the stack wraps round.

#include "solver.hpp"

#include <algorithm>
#include <utility>

#include "math/integers.hpp"
#include "puzzle/job.hpp"
#include "text/byte_masks.hpp"

namespace puzzlescope::y2015::day18 {
namespace {

constexpr std::int64_t kMostWork = 2'500'000'000;

void store(ByteVector bytes, std::uint8_t* at) { hn::StoreU(bytes, kByteLanes, at); }

/// Lights, and for each the number lit among it and the two beside it.
struct Triples {
  ByteVector middle;
  ByteVector ones;
  ByteVector twos;
};

Triples addAcross(const std::uint8_t* at) {
  const ByteVector middle = loadBytes(at);
  const ByteVector left = hn::Xor(loadBytes(at - 1), middle);
  const ByteVector right = loadBytes(at + 1);
  const ByteVector ones = hn::Xor(left, right);
  return {middle, ones, hn::Xor(ones, hn::Or(left, hn::Xor(middle, right)))};
}

/// Steps one vector's width of every plane. `from` is in the spare plane above the first.
void stepStrip(const std::uint8_t* from, std::uint8_t* to, int planes, std::ptrdiff_t stride) {
  const Triples top = addAcross(from);
  Triples row = addAcross(from += stride);
  // Where a row differs from the one above. Each serves two rows' sums.
  ByteVector onesUp = hn::Xor(top.ones, row.ones);
  ByteVector twosUp = hn::Xor(top.twos, row.twos);
#pragma clang loop unroll(disable)
  for (int plane = 0; plane < planes; ++plane, to += stride) {
    const Triples below = addAcross(from += stride);
    const ByteVector onesDown = hn::Xor(row.ones, below.ones);
    const ByteVector twosDown = hn::Xor(row.twos, below.twos);
    // Three bits add up to 0, 1, 2 or 3 as they are neither odd nor mixed, both, mixed or odd.
    const ByteVector onesOdd = hn::Xor(onesUp, below.ones);
    const ByteVector onesMixed = hn::Or(onesUp, onesDown);
    const ByteVector twosOdd = hn::Xor(twosUp, below.twos);
    const ByteVector twosMixed = hn::Or(twosUp, twosDown);
    const ByteVector threeOrFour =
        hn::AndNot(hn::Xor(twosOdd, onesMixed), hn::Xor(twosMixed, hn::AndNot(onesMixed, onesOdd)));
    // With the light itself counted, three turns it on and four leaves it as it is.
    store(hn::And(threeOrFour, hn::Or(onesOdd, row.middle)), to);
    row = below;
    onesUp = onesDown;
    twosUp = twosDown;
  }
}

}  // namespace

TextGrid parse(std::string_view text) {
  static constexpr CharSet kLights{"#."};
  return parseGrid(text, kLights, "# or .");
}

Lights::Lights(const TextGrid& grid)
    : extent_(grid),
      planes_(ceilDiv(grid.height, 8)),
      stride_(ceilDiv(grid.width + 1, kBytesAtOnce) * kBytesAtOnce),
      bytes_(2 * static_cast<std::size_t>(work() + kBytesAtOnce)),
      front_(kBytesAtOnce),
      back_(front_ + work()) {
  for (int y = 0; y < grid.height; ++y) {
    std::uint8_t* const plane = &bytes_[offsetOf(0, y % planes_)];
    const char* const row = grid.data + grid.offsetOf({0, y});
    const ByteVector bit = repeatByte(1 << y / planes_);
#pragma clang loop unroll(disable)
    for (int x = 0; x < grid.width; x += kBytesAtOnce) {
      const auto lit = hn::And(hn::Eq(loadBytes(row + x), repeatByte('#')),
                               hn::FirstN(kByteLanes, std::min(grid.width - x, kBytesAtOnce)));
      store(hn::Or(loadBytes(plane + x), hn::IfThenElseZero(lit, bit)), plane + x);
    }
  }
}

bool Lights::operator[](Point light) const {
  return (bytes_[offsetOf(light.x, light.y % planes_)] >> light.y / planes_ & 1) != 0;
}

int Lights::count() const {
  constexpr hn::Repartition<std::uint64_t, decltype(kByteLanes)> kSums;
  auto total = hn::Zero(kSums);
#pragma clang loop unroll(disable)
  for (int at = offsetOf(0, 0); at < offsetOf(0, planes_); at += kBytesAtOnce) {
    total = hn::Add(total, hn::SumsOf8(hn::PopulationCount(loadBytes(&bytes_[at]))));
  }
  return static_cast<int>(hn::ReduceSum(kSums, total));
}

void Lights::lightCorners() {
  for (const int y : {0, extent_.height - 1}) {
    for (const int x : {0, extent_.width - 1})
      bytes_[offsetOf(x, y % planes_)] |= 1U << y / planes_;
  }
}

void Lights::step() {
  const std::ptrdiff_t stride = stride_;
  const int planes = planes_;
  const int width = extent_.width;
  std::uint8_t* const from = &bytes_[front_];
  std::uint8_t* const to = &bytes_[back_ + stride];
#pragma clang loop unroll(disable)
  for (int x = 0; x < width; x += kBytesAtOnce) {
    const ByteVector last = loadBytes(from + planes * stride + x);
    store(hn::Add(last, last), from + x);
    store(hn::ShiftRight<1>(loadBytes(from + stride + x)), from + (planes + 1) * stride + x);
  }
  // Whatever lights up just past an edge is put out again.
  std::uint8_t* const pastBottom = to + extent_.height % planes * stride;
  const ByteVector inside = repeatByte(~(1 << extent_.height / planes));
#pragma clang loop unroll(disable)
  for (int x = 0; x < width; x += kBytesAtOnce) {
    stepStrip(from + x, to + x, planes, stride);
    store(hn::And(loadBytes(pastBottom + x), inside), pastBottom + x);
  }
#pragma clang loop unroll(disable)
  for (int plane = 0; plane < planes; ++plane) {
    to[plane * stride + width] = to[(plane + 1) * stride - 1] = 0;
  }
  std::swap(front_, back_);
}

void solve(Job& job) {
  const Lights start(parse(job.text));
  const int steps = job.settings.small(kStepCount);
  for (int part = 1; part <= 2; ++part) {
    if (std::int64_t{steps} * start.work() > kMostWork) {
      job.overBudget(part);
      continue;
    }
    Lights lights = start;
    if (part == 2) lights.lightCorners();
    for (int step = 0; step < steps; ++step) lights.step(part);
    job.answer(part, lights.count());
  }
}

}  // namespace puzzlescope::y2015::day18
