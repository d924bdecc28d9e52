#pragma once

// Numbers read eight bytes at a time, for where a branch on each digit would be mispredicted.

#include <bit>
#include <cstdint>
#include <cstring>

namespace puzzlescope {

/// Eight bytes, the first lowest. They may reach into the prepared text's padding.
inline std::uint64_t loadWord(const char* at) {
  std::uint64_t word = 0;
  std::memcpy(&word, at, sizeof word);
  return word;
}

constexpr std::uint64_t inEachByte(int byte) {
  return 0x0101010101010101U * static_cast<std::uint8_t>(byte);
}

/// The top bit of each byte that is not a digit.
constexpr std::uint64_t nonDigitsOf(std::uint64_t word) {
  const std::uint64_t offset = word ^ inEachByte('0');
  return (((offset & inEachByte(0x7F)) + inEachByte(0x80 - 10)) | offset) & inEachByte(0x80);
}

/// The place of the first byte with a bit set, or 8.
constexpr int firstMarked(std::uint64_t marks) { return std::countr_zero(marks) >> 3; }

/// The number in a word's first `count` bytes, which are 1 to 8 digits.
constexpr std::uint32_t valueOfDigits(std::uint64_t word, int count) {
  word = (word << (64 - 8 * count)) & inEachByte(0x0F);
  word = (word * (10 << 8 | 1) >> 8) & 0x00FF00FF00FF00FF;
  word = (word * (100 << 16 | 1) >> 16) & 0x0000FFFF0000FFFF;
  return static_cast<std::uint32_t>(word * (std::uint64_t{10000} << 32 | 1) >> 32);
}

}  // namespace puzzlescope
