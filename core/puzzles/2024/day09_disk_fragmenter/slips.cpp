#include "puzzle/slips.hpp"

#include <algorithm>
#include <array>

#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day09 {
namespace {

/// Part 1 on a string in which each block of file 12 is written "12".
void addIdsAsText(const Disk& disk, Slips& slips) {
  if (disk.files() <= 10 || disk.files() > 200'000) return;
  std::string blocks;
  for (int file = 0; file < disk.files(); ++file) {
    for (int block = 0; block < disk.sizeOf(file); ++block) append(blocks, "{}", file);
    blocks.append(disk.startOf(file + 1) - disk.endOf(file), '.');
  }
  std::int64_t checksum = 0;
  for (int left = 0, right = length(blocks); left < right; ++left) {
    char digit = blocks[left];
    while (digit == '.' && --right > left) digit = blocks[right];
    if (digit != '.') checksum += std::int64_t{left} * (digit - '0');
  }
  slips
      .add(
          "The disk is a string, so an ID of 10 or more takes several blocks. Keep IDs as numbers.",
          checksum)
      .atRow(kFileTable, 10);
}

enum class Flaw { kMovesRight, kWastesGap, kNeedsSpare };

/// Points at the first file that ends up in the wrong place.
void addFlawedFit(const Disk& disk, const std::vector<Move>& right, Flaw flaw,
                  const char* description, Slips& slips) {
  std::vector<int> free(disk.files());
  for (int gap = 0; gap < disk.files(); ++gap) free[gap] = disk.startOf(gap + 1) - disk.endOf(gap);
  std::array<int, 10> bookmarks{};
  UInt128 checksum = 0;
  int firstWrong = -1;
  for (int file = disk.files() - 1, move = 0; file >= 0; --file) {
    const int size = disk.sizeOf(file);
    if (size == 0) continue;
    const int needed = size + (flaw == Flaw::kNeedsSpare ? 1 : 0);
    const int gaps = flaw == Flaw::kMovesRight ? disk.files() : file;
    int& gap = bookmarks[size];
    while (gap < gaps && free[gap] < needed) ++gap;
    int start = disk.startOf(file);
    if (gap < gaps) {
      start = disk.startOf(gap + 1) - free[gap];
      free[gap] = flaw == Flaw::kWastesGap ? 0 : free[gap] - size;
    }
    checksum += checksumOf(file, start, size);
    const bool moves = move < length(right) && right[move].file == file;
    if (start != (moves ? right[move++].to : disk.startOf(file))) {
      firstWrong = std::max(firstWrong, file);
    }
  }
  slips.add(description, checksum).atRow(kFileTable, firstWrong);
}

}  // namespace

void findSlips(const Job& job, int part, Slips& slips) {
  const Disk disk(parse(job.text));
  if (part == 1) {
    addIdsAsText(disk, slips);
    return;
  }
  const std::vector<Move> moves = listMoves(disk, 2);
  addFlawedFit(disk, moves, Flaw::kMovesRight,
               "Files move into gaps on their right. A file only moves left, or stays.", slips);
  addFlawedFit(disk, moves, Flaw::kWastesGap,
               "A gap takes only one file. What is left of it can take another.", slips);
  addFlawedFit(disk, moves, Flaw::kNeedsSpare,
               "A file skips gaps of exactly its size. An exact fit is enough.", slips);
}

}  // namespace puzzlescope::y2024::day09
