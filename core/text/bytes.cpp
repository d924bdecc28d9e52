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
  for (int block = 0; block < length(text); block += 64) {
    const std::uint64_t found = maskOfByte(&text[block], wanted);
    if (found != 0) return std::min(block + std::countr_zero(found), length(text));
  }
  return length(text);
}

int countByte(std::string_view text, char wanted) {
  int count = 0;
  for (int block = 0; block < length(text); block += 64) {
    count += std::popcount(maskOfByte(&text[block], wanted) & lowBits(length(text) - block));
  }
  return count;
}

}  // namespace puzzlescope
