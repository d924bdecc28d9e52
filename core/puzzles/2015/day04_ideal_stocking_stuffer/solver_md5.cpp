// One number to a lane. The registers of a thousand hashes lie in rows that fit the nearest cache,
// and each pass takes them all through four steps. Neighbouring vectors do not depend on each
// other, so the processor overlaps them, and the code is four small loops.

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
/// Vectors that go through the steps side by side, to hide each step's latency.
constexpr int kAbreast = 2;
constexpr int kGroup = kLanes * kAbreast;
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

template <int Round, int Steps, class Row>
[[gnu::noinline]] void pass(Row* state, std::array<Addend, 4> addends, std::size_t count) {
  const Tag tag;
  HWY_UNROLL(1)
  for (std::size_t i = 0; i < count; i += kGroup) {
    std::array<std::array<Vector, kAbreast>, 4> v;
    for (int k = 0; k < kAbreast * 4; ++k)
      v[k % 4][k / 4] = Load(tag, &state[k % 4][i] + k / 4 * kLanes);
    const auto step = [&]<int Step>() {
      constexpr int kA = (4 - Step) % 4;
      const std::uint32_t* const addend = addends[Step].row + (i & addends[Step].mask);
      for (int k = 0; k < kAbreast; ++k) {
        v[kA][k] = mix<Round, Step>(v[kA][k], v[(kA + 1) % 4][k], v[(kA + 2) % 4][k],
                                    v[(kA + 3) % 4][k], Load(tag, addend + k * kLanes));
        Store(v[kA][k], tag, &state[kA][i] + k * kLanes);
      }
    };
    step.template operator()<0>();
    if constexpr (Steps == 4) {
      step.template operator()<1>();
      step.template operator()<2>();
      step.template operator()<3>();
    }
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
    start(kGroup);
    compress(rest_.data(), 0, kGroup, false);
    for (int i = 0; i < 4; ++i) midstate_[i] = rows_->state[i][0];
  }
}

void Hasher::start(int count) {
  for (int i = 0; i < 4; ++i) fillRow(rows_->state[i].data(), midstate_[i], count);
}

[[gnu::noinline]] void Hasher::compress(const char* block, int changingWord, int count,
                                        bool isLast) {
  auto& [state, before, digits, addendRows] = *rows_;
  const int kept = isLast ? 1 : 4;
  std::memcpy(before.data(), state.data(),
              sizeof(Row) * (kept - 1) + sizeof(std::uint32_t) * count);
  HWY_UNROLL(1)
  for (int first = 0; first < 64; first += 4) {
    std::array<Addend, 4> addends{};
    alignas(64) std::array<std::array<std::uint32_t, kGroup>, 4> uniform;
    HWY_UNROLL(1)
    for (int i = 0; i < 4; ++i) {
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
        for (int k = 0; k < kGroup; k += kLanes) Store(Set(Tag(), constant), Tag(), row + k);
      }
      addends[i] = {row, changes ? SIZE_MAX : 0};
    }
    // The last three steps leave the digest's first word as it is.
    static constexpr std::array kPasses{pass<0, 4, Row>, pass<1, 4, Row>, pass<2, 4, Row>,
                                        pass<3, 4, Row>, pass<3, 1, Row>};
    kPasses[isLast && first == 60 ? 4 : first / 16](state.data(), addends, count);
  }
  for (int i = 0; i < kept; ++i) {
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

int Hasher::hashRun(int first) {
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
  const int lanes = ceilDiv(count, kGroup) * kGroup;
  start(lanes);
  for (int block = 0; block < length(message); block += kBlockBytes) {
    compress(&message[block], at / 4 - block / 4, lanes, block + kBlockBytes == length(message));
  }
  return count;
}

std::uint32_t Hasher::head(int index) const { return __builtin_bswap32(rows_->state[0][index]); }

int Hasher::findZeros(int zeros, int count) const {
  const std::uint32_t mask = __builtin_bswap32(~0U << (32 - zeros * 4));
  for (int i = 0; i < count; i += kLanes) {
    const auto found = Eq(And(Load(Tag(), &rows_->state[0][i]), Set(Tag(), mask)), Zero(Tag()));
    if (!AllFalse(Tag(), found)) return std::min<int>(i + FindKnownFirstTrue(Tag(), found), count);
  }
  return count;
}

}  // namespace puzzlescope::y2015::day04
