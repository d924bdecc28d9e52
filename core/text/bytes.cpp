#include "text/bytes.hpp"

#include <algorithm>
#include <bit>

#include "math/lists.hpp"
#include "math/simd.hpp"

namespace puzzlescope {
namespace {

constexpr hn::ScalableTag<std::uint8_t> kBytes;
constexpr int kLanes = static_cast<int>(hn::MaxLanes(kBytes));

auto load(const char* at) { return hn::LoadU(kBytes, reinterpret_cast<const std::uint8_t*>(at)); }

}  // namespace

const char* skipAll(const char* at, const CharSet& set) {
  alignas(16) static constexpr std::array<std::uint8_t, 16> kBitOfNibble{1,  2,  4,  8,
                                                                         16, 32, 64, 128};
  const auto rows = hn::LoadDup128(kBytes, set.rows.data());
  const auto bits = hn::LoadDup128(kBytes, kBitOfNibble.data());
  for (;; at += kLanes) {
    const auto bytes = load(at);
    const auto row = hn::TableLookupBytes(rows, hn::And(bytes, hn::Set(kBytes, 15)));
    const auto bit = hn::TableLookupBytes(bits, hn::ShiftRight<4>(bytes));
    const auto outside = hn::Eq(hn::And(row, bit), hn::Zero(kBytes));
    if (!hn::AllFalse(kBytes, outside)) return at + std::countr_zero(bitsOf(kBytes, outside));
  }
}

int findByte(std::string_view text, char wanted) {
  const auto target = hn::Set(kBytes, static_cast<std::uint8_t>(wanted));
  for (int offset = 0; offset < length(text); offset += kLanes) {
    const auto found = hn::Eq(load(&text[offset]), target);
    if (hn::AllFalse(kBytes, found)) continue;
    return std::min(offset + std::countr_zero(bitsOf(kBytes, found)), length(text));
  }
  return length(text);
}

int countByte(std::string_view text, char wanted) {
  const auto target = hn::Set(kBytes, static_cast<std::uint8_t>(wanted));
  std::size_t count = 0;
  int offset = 0;
  for (; offset + kLanes < length(text); offset += kLanes) {
    count += std::popcount(bitsOf(kBytes, hn::Eq(load(&text[offset]), target)));
  }
  const auto inside = hn::FirstN(kBytes, text.size() - offset);
  count += hn::CountTrue(kBytes, hn::And(inside, hn::Eq(load(text.data() + offset), target)));
  return static_cast<int>(count);
}

}  // namespace puzzlescope
