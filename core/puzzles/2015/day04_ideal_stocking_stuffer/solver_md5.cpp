// One number to a lane. The registers of a thousand hashes lie in rows that fit the nearest cache,
// and each pass takes them all through two steps. Neighbouring vectors do not depend on each
// other, so the processor overlaps them, and the code is a few small loops.

#include <algorithm>
#include <cstring>

#include "math/lists.hpp"
#include "math/simd.hpp"
#include "md5.hpp"
#include "text/format.hpp"

namespace puzzlescope::y2015::day04 {
namespace {

using Tag = hn::CappedTag<std::uint32_t, 8>;
using Vector = hn::Vec<Tag>;
constexpr int kLanes = hn::MaxLanes(Tag());
constexpr int kBlockBytes = 64;

/// MD5's step constants: the whole part of 2^32 × |sin(step + 1)|.
constexpr std::array<std::uint32_t, 64> kSines = [] {
  // Each is the last turned by one radian.
  constexpr double kSinOne = 0.8414709848078965;
  constexpr double kCosOne = 0.5403023058681398;
  std::array<std::uint32_t, 64> sines{};
  double sine = kSinOne;
  double cosine = kCosOne;
  for (std::uint32_t& entry : sines) {
    entry = static_cast<std::uint32_t>((sine < 0 ? -sine : sine) * 0x1p32);
    const double next = sine * kCosOne + cosine * kSinOne;
    cosine = cosine * kCosOne - sine * kSinOne;
    sine = next;
  }
  return sines;
}();

constexpr std::array<std::array<int, 4>, 4> kRotations{
    {{7, 12, 17, 22}, {5, 9, 14, 20}, {4, 11, 16, 23}, {6, 10, 15, 21}}};

constexpr int wordOfStep(int step) {
  constexpr std::array kFirst{0, 1, 5, 0};
  constexpr std::array kStride{1, 5, 3, 7};
  return (kFirst[step / 16] + kStride[step / 16] * step) % 16;
}

/// A row to add in one step. With a mask of 0, its first vector serves every lane.
struct Addend {
  const std::uint32_t* row;
  std::size_t mask;
};

template <int Round, int Step>
[[gnu::always_inline]] inline Vector mix(Vector a, Vector b, Vector c, Vector d, Vector addend) {
  Vector sum = Add(a, addend);
  if constexpr (Round == 0) sum = Add(sum, Xor(d, And(b, Xor(c, d))));
  if constexpr (Round == 1) sum = Add(Add(sum, AndNot(d, c)), And(d, b));
  if constexpr (Round == 2) sum = Add(sum, Xor(b, Xor(c, d)));
  // c ^ (b | ~d) is the complement of this, which is its negative less 1. Addends hold the 1.
  if constexpr (Round == 3) sum = Sub(sum, Xor(c, AndNot(b, d)));
  return Add(b, hn::RotateRight<32 - kRotations[Round][Step]>(sum));
}

/// Takes every lane through a round's steps `First` and, unless it is the last that matters, the
/// next.
template <int Round, int First, bool Both, class Row>
[[gnu::noinline]] void pass(Row* state, std::array<Addend, 2> addends, std::size_t count) {
  const Tag tag;
  const auto addend = [&](int step, std::size_t i) {
    return Load(tag, addends[step].row + (i & addends[step].mask));
  };
  HWY_UNROLL(1)
  for (std::size_t i = 0; i < count; i += kLanes) {
    // Two steps on, the registers have swapped halves.
    const Vector b = Load(tag, &state[1 ^ First][i]);
    const Vector c = Load(tag, &state[2 ^ First][i]);
    const Vector d = Load(tag, &state[3 ^ First][i]);
    const Vector a = mix<Round, First>(Load(tag, &state[First][i]), b, c, d, addend(0, i));
    Store(a, tag, &state[First][i]);
    if (Both) Store(mix<Round, First + 1>(d, a, b, c, addend(1, i)), tag, &state[3 ^ First][i]);
  }
}

/// to = from + constant
[[gnu::noinline]] void addToRow(std::uint32_t* to, const std::uint32_t* from,
                                std::uint32_t constant, int count) {
  HWY_UNROLL(2)
  for (int i = 0; i < count; i += kLanes)
    Store(Add(Load(Tag(), from + i), Set(Tag(), constant)), Tag(), to + i);
}

[[gnu::noinline]] void fillRow(std::uint32_t* to, std::uint32_t constant, int count) {
  HWY_UNROLL(2)
  for (int i = 0; i < count; i += kLanes) Store(Set(Tag(), constant), Tag(), to + i);
}

}  // namespace

[[gnu::cold]] Hasher::Hasher(std::string_view key)
    : rows_(std::make_unique<Rows>()), keySize_(key.size()), rest_(key) {
  for (; rest_.size() >= kBlockBytes; rest_.remove_prefix(kBlockBytes)) {
    start(kLanes);
    compress(rest_.data(), 0, kLanes, false);
    for (int i = 0; i < 4; ++i) midstate_[i] = rows_->state[i][0];
  }
}

[[gnu::noinline]] void Hasher::start(int count) {
  for (int i = 0; i < 4; ++i) fillRow(rows_->state[i].data(), midstate_[i], count);
}

[[gnu::noinline]] void Hasher::compress(const char* block, int changingWord, int count,
                                        bool isLast) {
  auto& [state, before, digits, addendRows] = *rows_;
  const int kept = isLast ? 1 : 4;
  std::memcpy(before.data(), state.data(),
              sizeof(Row) * (kept - 1) + sizeof(std::uint32_t) * count);
  HWY_UNROLL(1)
  for (int first = 0; first < 64; first += 2) {
    std::array<Addend, 2> addends{};
    alignas(64) std::array<std::array<std::uint32_t, kLanes>, 2> uniform;
    HWY_UNROLL(1)
    for (int i = 0; i < 2; ++i) {
      const int word = wordOfStep(first + i);
      std::uint32_t constant = 0;
      std::memcpy(&constant, block + static_cast<std::ptrdiff_t>(word) * 4, sizeof constant);
      constant += kSines[first + i] - (first >= 48 ? 1 : 0);
      const auto touched = static_cast<unsigned>(word - changingWord);
      const bool changes = touched < wordsTouched_;
      std::uint32_t* const row = changes ? addendRows[touched].data() : uniform[i].data();
      if (changes) {
        addToRow(row, digits[touched].data(), constant, count);
      } else {
        Store(Set(Tag(), constant), Tag(), row);
      }
      addends[i] = {row, changes ? SIZE_MAX : 0};
    }
    static constexpr std::array kPasses{
        pass<0, 0, true, Row>, pass<0, 2, true, Row>, pass<1, 0, true, Row>, pass<1, 2, true, Row>,
        pass<2, 0, true, Row>, pass<2, 2, true, Row>, pass<3, 0, true, Row>, pass<3, 2, true, Row>};
    if (isLast && first == 60) {
      // The last three steps leave the digest's first word as it is.
      pass<3, 0, false>(state.data(), addends, count);
      break;
    }
    kPasses[first / 16 * 2 + first / 2 % 2](state.data(), addends, count);
  }
  HWY_UNROLL(1)
  for (int i = 0; i < kept; ++i) {
    HWY_UNROLL(1)
    for (int j = 0; j < count; j += kLanes) {
      Store(Add(Load(Tag(), &state[i][j]), Load(Tag(), &before[i][j])), Tag(), &state[i][j]);
    }
  }
}

[[gnu::cold, gnu::noinline]] void Hasher::spellDigits(int low, int at, int places) {
  spelled_ = {low, at};
  wordsTouched_ = at % 4 + places > 4 ? 2 : 1;
  for (int i = 0; i < kRowSize; ++i) {
    std::uint64_t bytes = 0;
    for (int place = 0, rest = low + i; place < places; ++place, rest /= 10) {
      bytes = bytes << 8 | ('0' + rest % 10);
    }
    bytes <<= at % 4 * 8;
    rows_->digits[0][i] = bytes;
    rows_->digits[1][i] = bytes >> 32;
  }
}

[[gnu::cold, gnu::noinline]] int Hasher::hashRun(int first) {
  std::string message = format("{}{}", rest_, first);
  const int end = length(message);
  const int digits = end - length(rest_);
  const int places = std::min(digits, 3);
  const int at = end - places;
  const int low = first % kLongestRun;
  if (spelled_ != std::array{low, at}) spellDigits(low, at, places);

  message.resize(at);
  message.resize(end + 9 > kBlockBytes ? kBlockBytes * 2 : kBlockBytes);
  message[end] = '\x80';
  const std::uint64_t bits = (std::uint64_t{keySize_} + digits) * 8;
  std::memcpy(&message[message.size() - sizeof bits], &bits, sizeof bits);

  const int count = std::array{10, 100, kLongestRun}[places - 1] - low;
  const int lanes = ceilDiv(count, kLanes) * kLanes;
  start(lanes);
  for (int block = 0; block < length(message); block += kBlockBytes) {
    compress(&message[block], at / 4 - block / 4, lanes, block + kBlockBytes == length(message));
  }
  return count;
}

std::uint32_t Hasher::head(int index) const { return __builtin_bswap32(rows_->state[0][index]); }

[[gnu::noinline]] int Hasher::findZeros(int zeros, int count) const {
  const std::uint32_t mask = __builtin_bswap32(~0U << (32 - zeros * 4));
  for (int i = 0; i < count; i += kLanes) {
    const auto found = Eq(And(Load(Tag(), &rows_->state[0][i]), Set(Tag(), mask)), Zero(Tag()));
    if (!AllFalse(Tag(), found)) return std::min<int>(i + FindKnownFirstTrue(Tag(), found), count);
  }
  return count;
}

}  // namespace puzzlescope::y2015::day04
