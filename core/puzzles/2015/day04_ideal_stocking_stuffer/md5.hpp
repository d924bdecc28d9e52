#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string_view>

namespace puzzlescope::y2015::day04 {

/// MD5 of a key followed by a number, for a run of numbers at once.
class Hasher {
 public:
  /// A run's numbers differ only in their last three digits.
  static constexpr int kLongestRun = 1000;

  /// Borrows the key.
  explicit Hasher(std::string_view key);

  /// Hashes from `first` up to the next power of ten or multiple of 1000, and gives how many.
  /// Only each digest's first eight hex digits are worked out.
  int hashRun(int first);

  /// Those eight digits, for the run's number at `index`.
  std::uint32_t head(int index) const;

  /// The first of the run's `count` digests that starts with this many zeros, or `count`.
  int findZeros(int zeros, int count) const;

 private:
  /// Rows lie 5 KiB apart. At about 4 KiB, processors mistake one row's loads for another's stores.
  static constexpr int kRowSize = 1280;
  using Row = std::array<std::uint32_t, kRowSize>;
  using Words = std::array<std::uint32_t, 4>;

  struct alignas(64) Rows {
    /// MD5's four registers.
    std::array<Row, 4> state;
    /// The same as a block began.
    std::array<Row, 4> before;
    /// What the changing digits add to the two message words that they can touch.
    std::array<Row, 2> digits;
    /// Those two words in full, plus the constant of the step that reads them.
    std::array<Row, 2> addends;
  };

  void start(int count);
  void compress(const char* block, int changingWord, int count, bool isLast);
  void spellDigits(int low, int at, int places);

  std::unique_ptr<Rows> rows_;
  std::size_t keySize_;
  /// What is left of the key after its whole blocks, and the registers after those.
  std::string_view rest_;
  Words midstate_{0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476};
  /// What `digits` was spelled for: its first value, and its place in the message.
  std::array<int, 2> spelled_{-1, -1};
  unsigned wordsTouched_ = 0;
};

}  // namespace puzzlescope::y2015::day04
