#pragma once

// Text as bit masks, 64 bytes at a time. A block may reach into the prepared text's padding.

#include <bit>
#include <cstdint>
#include <string_view>

#include "math/simd.hpp"

namespace puzzlescope {

inline constexpr hn::CappedTag<std::uint8_t, 32> kByteLanes;
inline constexpr int kBytesAtOnce = static_cast<int>(hn::MaxLanes(kByteLanes));
using ByteVector = hn::Vec<decltype(kByteLanes)>;

inline ByteVector loadBytes(const void* at) {
  return hn::LoadU(kByteLanes, static_cast<const std::uint8_t*>(at));
}

inline ByteVector repeatByte(int byte) {
  return hn::Set(kByteLanes, static_cast<std::uint8_t>(byte));
}

/// A bit for each of the 64 bytes from `block` on. `test(at)` gives a Highway mask for one vector.
template <class Test>
[[gnu::always_inline]] inline std::uint64_t maskWhere(const char* block, Test test) {
  std::uint64_t bits = 0;
  for (int offset = 0; offset < 64; offset += kBytesAtOnce) {
    bits |= bitsOf(kByteLanes, test(block + offset)) << offset;
  }
  return bits;
}

inline std::uint64_t maskOfByte(const char* block, char wanted) {
  return maskWhere(block,
                   [=](const char* at) { return hn::Eq(loadBytes(at), repeatByte(wanted)); });
}

/// The lowest `count` bits, or all 64 when it is more.
constexpr std::uint64_t lowBits(int count) {
  return count < 64 ? (std::uint64_t{1} << count) - 1 : ~std::uint64_t{0};
}

/// Calls `visit(offset)`, in order, for each byte of the text that passes a maskWhere test.
template <class Test, class Visit>
[[gnu::always_inline]] inline void forEachByteWhere(std::string_view text, Test test, Visit visit) {
  const int size = static_cast<int>(text.size());
  for (int block = 0; block < size; block += 64) {
    std::uint64_t bits = maskWhere(text.data() + block, test) & lowBits(size - block);
    for (; bits != 0; bits &= bits - 1) visit(block + std::countr_zero(bits));
  }
}

}  // namespace puzzlescope
