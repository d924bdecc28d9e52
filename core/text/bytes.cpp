#include "text/bytes.hpp"

#include <algorithm>
#include <bit>

#include "math/lists.hpp"
#include "text/byte_masks.hpp"

namespace puzzlescope {

const char* skipAll(const char* at, const CharSet& set) {
  alignas(16) static constexpr std::array<std::uint8_t, 16> kBitOfNibble{1,  2,  4,  8,
                                                                         16, 32, 64, 128};
  const auto rows = hn::LoadDup128(kByteLanes, set.rows.data());
  const auto bits = hn::LoadDup128(kByteLanes, kBitOfNibble.data());
  for (;; at += kBytesAtOnce) {
    const ByteVector bytes = loadBytes(at);
    const auto row = hn::TableLookupBytes(rows, hn::And(bytes, repeatByte(15)));
    const auto bit = hn::TableLookupBytes(bits, hn::ShiftRight<4>(bytes));
    const std::uint64_t outside = bitsOf(kByteLanes, hn::Eq(hn::And(row, bit), repeatByte(0)));
    if (outside != 0) return at + std::countr_zero(outside);
  }
}

int findByte(std::string_view text, char wanted) {
  int offset = 0;
  for (; offset + 64 <= length(text); offset += 64) {
    const std::uint64_t found = maskOfByte(&text[offset], wanted);
    if (found != 0) return offset + std::countr_zero(found);
  }
  while (offset < length(text) && text[offset] != wanted) ++offset;
  return offset;
}

int countByte(std::string_view text, char wanted) {
  int count = 0;
  for (; text.size() >= 64; text.remove_prefix(64)) {
    count += std::popcount(maskOfByte(text.data(), wanted));
  }
  return count + static_cast<int>(std::ranges::count(text, wanted));
}

}  // namespace puzzlescope
