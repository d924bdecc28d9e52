// A move takes file × size × distance off the checksum, so no block is ever laid out. In part 1
// the gaps from the left and the files from the right are merged like two sorted lists. In part 2
// gaps only shrink, so the first one that holds a given size only moves right: a bookmark for each
// size, and a vector compare from there, finds it.

#include "solver.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "math/lists.hpp"
#include "math/simd.hpp"
#include "puzzle/job.hpp"
#include "text/scanner.hpp"

namespace puzzlescope::y2024::day09 {
namespace {

constexpr int kLargestFile = 9;
constexpr int kWindow = 32;

/// A bit for each gap of a window that has room for `size`.
std::uint32_t gapsHolding(const std::int8_t* rooms, int size) {
  const hn::CappedTag<std::int8_t, kWindow> bytes;
  const auto tooSmall = hn::Set(bytes, static_cast<std::int8_t>(size - 1));
  std::uint64_t bits = 0;
  for (std::size_t lane = 0; lane < kWindow; lane += hn::Lanes(bytes)) {
    bits |= hn::BitsFromMask(bytes, hn::Gt(hn::LoadU(bytes, rooms + lane), tooSmall)) << lane;
  }
  return static_cast<std::uint32_t>(bits);
}

/// Where moves are written, when a list is wanted. It keeps calls out of the loops.
class MoveLog {
 public:
  MoveLog(std::vector<Move>* moves, int most) : moves_(moves) {
    if (moves == nullptr) return;
    *moves = std::vector<Move>(most);
    next_ = moves->data();
  }

  void add(Move move) {
    saving_ += static_cast<std::uint64_t>(move.saving());
    if (next_ != nullptr && move.size > 0) [[unlikely]] {
      *next_++ = move;
    }
  }

  /// Gives what the moves take off the checksum.
  UInt128 close() {
    if (moves_ != nullptr) moves_->erase(moves_->begin() + (next_ - moves_->data()), moves_->end());
    return saving_;
  }

 private:
  std::vector<Move>* moves_;
  Move* next_ = nullptr;
  UInt128 saving_ = 0;
};

}  // namespace

std::string_view parse(std::string_view text) {
  Scanner scanner(text);
  const std::string_view digits = scanner.word(kDigits, "a digit");
  scanner.expect('\n');
  scanner.expectEnd();
  return digits;
}

Disk::Disk(std::string_view digits)
    : digits_(digits.data()), files_((length(digits) + 1) / 2), starts_(scratch<int>(files_ + 1)) {
  int* const starts = starts_.get();
  const int last = files_ - 1;
  int start = 0;
  UInt128 checksum = 0;
#pragma GCC unroll 1
  for (int file = 0; file <= last; ++file) {
    const int size = digits[file + file] - '0';
    starts[file] = start;
    checksum += static_cast<std::uint64_t>(checksumOf(file, start, size));
    start += size + (digits.data()[file + file + 1] - '0');
  }
  checksum_ = checksum;
  starts[files_] = endOf(last) + (length(digits) % 2 == 0 ? digits.back() - '0' : 0);
#pragma GCC unroll 1
  for (int file = last; file > 0; --file) {
    if (sizeOf(file) == 0) [[unlikely]] {
      starts[file] = starts[file + 1];
    }
  }
}

UInt128 Disk::moveBlocks(std::vector<Move>* moves) const {
  MoveLog log(moves, files_ * 2);
  const int* const starts = starts_.get();
  // Counts of blocks: moved so far, in the files up to this gap, and in those after this file.
  int moved = 0;
  int keptBlocks = sizeOf(0);
  int goneBlocks = 0;
  for (int gap = 0, file = files_ - 1; gap < file;) {
    const int gapFull = starts[gap + 1] - keptBlocks;
    const int fileGone = goneBlocks + sizeOf(file);
    const int until = std::min(gapFull, fileGone);
    log.add({file, until - moved, starts[file] + fileGone - until, keptBlocks + moved});
    moved = until;
    const int nextGap = gapFull <= fileGone ? -1 : 0;
    const int nextFile = fileGone <= gapFull ? -1 : 0;
    keptBlocks += sizeOf(gap + 1) & nextGap;
    goneBlocks += sizeOf(file) & nextFile;
    gap -= nextGap;
    file += nextFile;
  }
  return checksum_ - log.close();
}

UInt128 Disk::moveFiles(std::vector<Move>* moves) const {
  MoveLog log(moves, files_);
  const int* const starts = starts_.get();
  // By gap: its free blocks, and the same capped to a byte. Those past the end hold anything.
  const auto free = scratch<int>(files_);
  const auto rooms = scratch<std::int8_t>(files_ + kWindow);
  for (int gap = 0; gap < files_; ++gap) {
    free[gap] = starts[gap + 1] - starts[gap] - sizeOf(gap);
    rooms[gap] = static_cast<std::int8_t>(std::min(free[gap], kLargestFile));
  }
  std::fill_n(&rooms[files_], kWindow, kLargestFile);

  std::array<int, kLargestFile + 1> bookmarks{};
  // Once the smallest file cannot move, none can.
  for (int file = files_ - 1; file > bookmarks[1]; --file) {
    const int size = sizeOf(file);
    int gap = bookmarks[size];
    std::uint32_t holding = 0;
    while ((holding = gapsHolding(&rooms[gap], size)) == 0) gap += kWindow;
    gap += std::countr_zero(holding);
    bookmarks[size] = gap;
    const int moving = gap < file ? size : 0;
    gap = std::min(gap, file);
    log.add({file, moving, starts[file], starts[gap + 1] - free[gap]});
    free[gap] -= moving;
    rooms[gap] = static_cast<std::int8_t>(std::min(free[gap], kLargestFile));
  }
  return checksum_ - log.close();
}

void solve(Job& job) {
  const Disk disk(parse(job.text));
  job.answer(1, disk.moveBlocks());
  job.answer(2, disk.moveFiles());
}

}  // namespace puzzlescope::y2024::day09
