#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "math/integers.hpp"

namespace puzzlescope::y2024::day09 {

/// The story has a chapter and a table of moves for each part, then this table.
inline constexpr int kFileTable = 2;

/// Some blocks of one file, going left.
struct Move {
  int file;
  int size;
  int from;
  int to;

  /// What it takes off the checksum.
  std::int64_t saving() const { return std::int64_t{file} * std::int64_t{size * (from - to)}; }
};

/// What a run of one file's blocks adds to the checksum.
constexpr std::uint64_t checksumOf(unsigned file, unsigned start, unsigned size) {
  return std::uint64_t{file} * (size * (2 * start + size - 1) / 2);
}

/// The digits.
std::string_view parse(std::string_view text);

/// The disk as given. Gap n follows file n. A file with no blocks, which parts nothing, counts as
/// lying at the far end of the free space around it.
class Disk {
 public:
  explicit Disk(std::string_view digits);

  int files() const { return files_; }
  int sizeOf(int file) const { return digits_[file + file] - '0'; }
  /// For the file after the last, the size of the disk.
  int startOf(int file) const { return starts_[file]; }
  int endOf(int file) const { return startOf(file) + sizeOf(file); }
  UInt128 checksum() const { return checksum_; }
  const int* starts() const { return starts_.get(); }
  const char* digits() const { return digits_; }

 private:
  const char* digits_;
  int files_;
  std::unique_ptr<int[]> starts_;
  UInt128 checksum_ = 0;
};

/// A part's moves, in order.
std::vector<Move> listMoves(const Disk& disk, int part);

}  // namespace puzzlescope::y2024::day09
