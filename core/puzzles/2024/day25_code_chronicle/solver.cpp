// A key fits when each tooth is no higher than the room that its pin leaves. For each column and
// height, a bit set holds the keys that are no higher there, and a lock intersects one set a
// column. With very many schematics, a table with an axis a column is cheaper: count the keys in
// it and sum along every axis, and one entry tells how many fit a lock.

#include "solver.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <numeric>

#include "grid/text_grid.hpp"
#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "text/byte_masks.hpp"
#include "text/digit_words.hpp"

namespace puzzlescope::y2024::day25 {
namespace {

constexpr int kLongestSide = 255;
constexpr std::int64_t kLargestTable = 1 << 22;
/// How many shapes a bit set holds.
constexpr int kBlock = 256;

[[gnu::noinline]] TextGrid readSchematic(std::string_view text) {
  static constexpr CharSet kSymbols{"#."};
  Scanner scanner(text);
  return readGrid(scanner, kSymbols, "# or .");
}

/// Says what is wrong with a schematic that should have the first one's size.
[[noreturn, gnu::cold]] void failOnSchematic(const char* at, Extent size) {
  const TextGrid grid = readSchematic(at);
  if (grid.width != size.width || grid.height != size.height) {
    fail(at, "expected a schematic of {} by {}, like the first, found one of {} by {}", size.width,
         size.height, grid.width, grid.height);
  }
  fail(at,
       "expected a lock (columns of # hanging from a full top row, above an empty bottom row) or a "
       "key (the same upside down)");
}

/// Reads eight of the columns that are left, a byte each, or fewer and the line end, from the full
/// row to the empty one. Gives their heights, and sets bits of `faults` if they are no plain
/// columns.
std::uint64_t readColumns(const char* at, int step, int rows, int columns, std::uint64_t& faults) {
  const std::uint64_t ones = inEachByte(1) & lowBits(8 * columns);
  const std::uint64_t read = lowBits(8 * columns + 8);
  const std::uint64_t emptyRow = inEachByte('\n') ^ ones * ('\n' ^ '.');
  std::uint64_t heights = 0;
  std::uint64_t before = ones;
  std::uint64_t strays = ones & ~loadWord(at);
#pragma GCC unroll 1
  for (int row = 0; row < rows; ++row, at += step) {
    // Of the two symbols, only '#' is odd.
    const std::uint64_t word = loadWord(at);
    const std::uint64_t filled = word & before;
    strays |= word ^ emptyRow ^ filled * ('.' ^ '#');
    heights += filled;
    before = filled;
  }
  faults |= (strays & read) | before;
  return heights - ones;
}

[[gnu::cold]] void countByTable(const Shapes& each, const Shapes& others, int room, int entries,
                                std::vector<int>& fits) {
  const int side = others.tallest + 1;
  std::vector<int> table(entries);
  for (int other = 0; other < others.count; ++other) {
    int entry = 0;
    for (const int height : others[other]) entry = entry * side + height;
    ++table[entry];
  }
  for (int stride = 1; stride < entries; stride *= side) {
    for (int block = 0; block < entries; block += stride * side) {
      for (int i = block + stride; i < block + stride * side; ++i) table[i] += table[i - stride];
    }
  }
  for (int one = 0; one < each.count; ++one) {
    int entry = 0;
    bool hasRoom = true;
    for (const int height : each[one]) {
      entry = entry * side + std::clamp(room - height, 0, others.tallest);
      hasRoom &= height <= room;
    }
    fits[one] = hasRoom ? table[entry] : 0;
  }
}

void countByBitSets(const Shapes& each, const Shapes& others, int room, std::vector<int>& fits) {
  constexpr int kWords = kBlock / 64;
  // Sets are by column and by the height of the one to fit. Those above the room stay empty.
  const int side = std::max(room, each.tallest) + 1;
  for (int first = 0; first < others.count; first += kBlock) {
    std::vector<std::uint64_t> sets(static_cast<std::size_t>(each.columns) * side * kWords);
    const auto setOf = [&](int x, int height) {
      return sets.data() + (x * side + height) * kWords;
    };
    for (int x = 0; x < each.columns; ++x) {
#pragma GCC unroll 1
      for (int i = 0; i < std::min(others.count - first, kBlock); ++i) {
        const int left = room - others[first + i][x];
        if (left >= 0) setOf(x, left)[i >> 6] |= std::uint64_t{1} << (i & 63);
      }
#pragma GCC unroll 1
      for (int word = room * kWords - 1; word >= 0; --word) {
        setOf(x, 0)[word] |= setOf(x, 1)[word];
      }
    }
    for (int one = 0; one < each.count; ++one) {
      std::array<std::uint64_t, kWords> fitting{};
      fitting.fill(~std::uint64_t{0});
#pragma GCC unroll 1
      for (int x = 0; x < each.columns; ++x) {
        for (int word = 0; word < kWords; ++word) fitting[word] &= setOf(x, each[one][x])[word];
      }
      for (const std::uint64_t word : fitting) fits[one] += std::popcount(word);
    }
  }
}

}  // namespace

Schematics parse(std::string_view text) {
  const TextGrid first = readSchematic(text);
  if (first.height < 2 || std::max(first.width, first.height) > kLongestSide) {
    fail(text.data(), "expected a schematic from 1 by 2 up to 255 by 255, found one of {} by {}",
         first.width, first.height);
  }
  const int bytes = length(first.text());
  const int stride = first.stride();
  Schematics all;
#pragma GCC unroll 1
  for (Shapes* shapes : {&all.locks, &all.keys}) {
    shapes->columns = first.width;
    shapes->tallest = first.height - 2;
    shapes->heights = std::vector<std::uint8_t>(text.size() / first.height + 8);
  }
  const char* const end = text.data() + text.size();
  for (const char* at = text.data(); at < end;) {
    if (end - at < bytes) failOnSchematic(at, first);
    const int isKey = ~*at & 1;
    Shapes& shapes = *std::array{&all.locks, &all.keys}[isKey];
    std::uint8_t* const out = &shapes.heights[shapes.count++ * first.width];
    std::uint64_t faults = at[bytes] > '\n' ? 1 : 0;
    for (int x = 0; x < stride; x += 8) {
      const std::uint64_t heights =
          readColumns(at + x + isKey * (bytes - stride), stride - 2 * isKey * stride, first.height,
                      first.width - x, faults);
      std::memcpy(out + x, &heights, sizeof heights);
    }
    if (faults != 0) failOnSchematic(at, first);
    for (at += bytes; *at == '\n';) ++at;
  }
  return all;
}

std::vector<int> countFits(const Shapes& each, const Shapes& others, int room) {
  std::int64_t entries = 1;
  for (int x = 0; x < each.columns && entries <= kLargestTable; ++x) entries *= others.tallest + 1;
  const std::int64_t blocksRead = std::int64_t{each.count} * others.count / kBlock;
  std::vector<int> fits(each.count);
  if (entries <= std::min(blocksRead, kLargestTable)) {
    countByTable(each, others, room, static_cast<int>(entries), fits);
  } else {
    countByBitSets(each, others, room, fits);
  }
  return fits;
}

[[gnu::cold]] std::int64_t sumOf(const std::vector<int>& fits) {
  return std::accumulate(fits.begin(), fits.end(), std::int64_t{0});
}

void solve(Job& job) {
  const Schematics all = parse(job.text);
  job.answer(1, sumOf(countFits(all.locks, all.keys, all.locks.tallest)));
}

}  // namespace puzzlescope::y2024::day25
