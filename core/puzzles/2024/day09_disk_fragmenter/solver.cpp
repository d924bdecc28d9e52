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
/// So many files or moves sum to less than 2^63, even on the largest disk.
constexpr int kBatch = 512;

/// A bit for each gap of a window that has room for `size`.
std::uint32_t gapsHolding(const std::int8_t* rooms, int size) {
  const hn::CappedTag<std::int8_t, kWindow> bytes;
  const auto tooSmall = hn::Set(bytes, static_cast<std::int8_t>(size - 1));
  std::uint64_t bits = 0;
  for (std::size_t lane = 0; lane < kWindow; lane += hn::Lanes(bytes)) {
    bits |= bitsOf(bytes, hn::Gt(hn::LoadU(bytes, rooms + lane), tooSmall)) << lane;
  }
  return static_cast<std::uint32_t>(bits);
}

/// Part 1, a run of blocks at a time. Some moves are empty.
class BlockMover {
 public:
  explicit BlockMover(const Disk& disk)
      : disk_(disk), file_(disk.files() - 1), kept_(disk.sizeOf(0)) {}

  bool isDone() const { return gap_ >= file_; }

  [[gnu::always_inline]] Move next() {
    // How many blocks will have moved once this gap is full, and once this file is gone.
    const int gapFull = disk_.startOf(gap_ + 1) - kept_;
    const int fileGone = gone_ + disk_.sizeOf(file_);
    const int until = std::min(gapFull, fileGone);
    const Move move{file_, until - moved_, disk_.startOf(file_) + fileGone - until, kept_ + moved_};
    moved_ = until;
    const int nextGap = gapFull <= fileGone ? -1 : 0;
    const int nextFile = fileGone <= gapFull ? -1 : 0;
    kept_ += disk_.sizeOf(gap_ + 1) & nextGap;
    gone_ += disk_.sizeOf(file_) & nextFile;
    gap_ -= nextGap;
    file_ += nextFile;
    return move;
  }

 private:
  const Disk& disk_;
  int gap_ = 0;
  int file_;
  /// Counts of blocks: in the files up to the gap, in those after the file, and moved so far.
  int kept_;
  int gone_ = 0;
  int moved_ = 0;
};

/// The free blocks of each gap.
struct Gaps {
  [[gnu::noinline]] explicit Gaps(const Disk& disk)
      : free(scratch<int>(disk.files())), rooms(scratch<std::int8_t>(disk.files() + kWindow)) {
    int* __restrict const exact = free.get();
    std::int8_t* __restrict const capped = rooms.get();
    const int* const starts = disk.starts();
    const char* const digits = disk.digits();
#pragma clang loop interleave_count(1)
    for (int gap = 0, gaps = disk.files(); gap < gaps; ++gap) {
      exact[gap] = starts[gap + 1] - starts[gap] - (digits[gap + gap] - '0');
      capped[gap] = static_cast<std::int8_t>(std::min(exact[gap], kLargestFile));
    }
    std::fill_n(capped + disk.files(), kWindow, kLargestFile);
  }

  std::unique_ptr<int[]> free;
  /// The same, capped to a byte. Those past the end hold any file.
  std::unique_ptr<std::int8_t[]> rooms;
  /// By size: no gap before this one holds it.
  std::array<int, kLargestFile + 1> bookmarks{};
};

/// Part 2, a file at a time. The move is empty when the file stays.
class FileMover {
 public:
  FileMover(const Disk& disk, Gaps& gaps) : disk_(disk), gaps_(gaps), file_(disk.files() - 1) {}

  /// Once the smallest size cannot move, none can.
  bool isDone() const { return file_ <= gaps_.bookmarks[1]; }

  [[gnu::always_inline]] Move next() {
    const int file = file_--;
    const int size = disk_.sizeOf(file);
    int gap = gaps_.bookmarks[size];
    std::uint32_t holding = 0;
    while ((holding = gapsHolding(&gaps_.rooms[gap], size)) == 0) gap += kWindow;
    gap += std::countr_zero(holding);
    gaps_.bookmarks[size] = gap;
    if (gap >= file) return {};
    const int free = gaps_.free[gap];
    gaps_.free[gap] = free - size;
    gaps_.rooms[gap] = static_cast<std::int8_t>(std::min(free - size, kLargestFile));
    return {file, size, disk_.startOf(file), disk_.startOf(gap + 1) - free};
  }

 private:
  const Disk& disk_;
  Gaps& gaps_;
  int file_;
};

}  // namespace

[[gnu::noinline]] std::string_view parse(std::string_view text) {
  Scanner scanner(text);
  const std::string_view digits = scanner.word(kDigits, "a digit");
  scanner.expect('\n');
  scanner.expectEnd();
  return digits;
}

Disk::Disk(std::string_view digits)
    : digits_(digits.data()), files_((length(digits) + 1) / 2), starts_(scratch<int>(files_ + 4)) {
  // Four files at a time.
  const hn::Full128<std::uint32_t> lanes;
  const hn::Full128<std::uint64_t> wide;
  const hn::Full64<std::uint16_t> pairs;
  const auto digitBits = hn::Set(lanes, 15);
  const auto files = hn::Set(lanes, files_);
  auto file = hn::Iota(lanes, 0);
  auto before = hn::Zero(lanes);
  auto isEmpty = hn::MaskFalse(lanes);
  for (int first = 0; first < files_; first += kBatch) {
    auto sums = hn::Zero(wide);
    for (int i = first; i < std::min(first + kBatch, files_); i += 4) {
      const auto bytes = hn::LoadU(hn::Full64<std::uint8_t>(),
                                   reinterpret_cast<const std::uint8_t*>(digits.data()) + i + i);
      const auto pair = hn::PromoteTo(lanes, hn::BitCast(pairs, bytes));
      const auto size = hn::And(pair, digitBits);
      const auto span = hn::Add(size, hn::And(hn::ShiftRight<8>(pair), digitBits));
      auto end = hn::Add(span, hn::ShiftLeftLanes<1>(lanes, span));
      end = hn::Add(end, hn::ShiftLeftLanes<2>(lanes, end));
      const auto start = hn::Add(before, hn::Sub(end, span));
      before = hn::Add(before, hn::Broadcast<3>(end));
      hn::StoreU(start, lanes, reinterpret_cast<std::uint32_t*>(&starts_[i]));

      const auto isFile = hn::Lt(file, files);
      const auto firstPlusLast = hn::Sub(hn::Add(hn::Add(start, start), size), hn::Set(lanes, 1));
      const auto doubled = hn::IfThenElseZero(isFile, hn::Mul(size, firstPlusLast));
      sums = hn::Add(sums, hn::Add(hn::MulEven(doubled, file), hn::MulOdd(doubled, file)));
      isEmpty = hn::Or(isEmpty, hn::And(isFile, hn::Eq(size, hn::Zero(lanes))));
      file = hn::Add(file, hn::Set(lanes, 4));
    }
    checksum_ += hn::ReduceSum(wide, sums) / 2;
  }
  starts_[files_] = endOf(files_ - 1) + (length(digits) % 2 == 0 ? digits.back() - '0' : 0);
  if (hn::AllFalse(lanes, isEmpty)) return;
#pragma GCC unroll 1
  for (int i = files_ - 1; i > 0; --i) {
    if (sizeOf(i) == 0) starts_[i] = starts_[i + 1];
  }
}

[[gnu::cold]] std::vector<Move> listMoves(const Disk& disk, int part) {
  std::vector<Move> moves;
  Gaps gaps(disk);
  BlockMover blocks(disk);
  FileMover files(disk, gaps);
  while (part == 1 ? !blocks.isDone() : !files.isDone()) {
    const Move move = part == 1 ? blocks.next() : files.next();
    if (move.size > 0) moves.push_back(move);
  }
  return moves;
}

void solve(Job& job) {
  const Disk disk(parse(job.text));
  Gaps gaps(disk);
  BlockMover blocks(disk);
  FileMover files(disk, gaps);
  std::array<UInt128, 2> checksums{disk.checksum(), disk.checksum()};
  // Each move waits for the one before, so the parts take turns and fill each other's waits.
  while (!blocks.isDone() || !files.isDone()) {
    std::array<std::uint64_t, 2> savings{};
    for (int turn = 0; turn < kBatch / 2; ++turn) {
      if (!blocks.isDone()) savings[0] += blocks.next().saving();
      if (!files.isDone()) savings[1] += files.next().saving();
      if (!blocks.isDone()) savings[0] += blocks.next().saving();
    }
    for (const int part : {0, 1}) checksums[part] -= savings[part];
  }
  job.answer(1, checksums[0]);
  job.answer(2, checksums[1]);
}

}  // namespace puzzlescope::y2024::day09
