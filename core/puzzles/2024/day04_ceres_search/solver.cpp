// In the text as it stands, a direction is a fixed number of bytes, and a word that would run off
// the side meets a line end. So there are no bounds to check, and whole vectors of starting cells
// are tested at once against the same text shifted by one, two and three steps.

#include "solver.hpp"

#include <algorithm>

#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "text/byte_masks.hpp"

namespace puzzlescope::y2024::day04 {
namespace {

/// How many of `count` places from `first` on pass a vector test. Those just past them must fail.
template <class Test>
int countWhere(const char* first, int count, Test test) {
  // Byte counters are emptied before they can overflow.
  constexpr int kBatch = 255 * kBytesAtOnce;
  std::uint64_t total = 0;
  for (int batch = 0; batch < count; batch += kBatch) {
    ByteVector found = hn::Zero(kByteLanes);
    const char* const end = first + std::min(batch + kBatch, count);
#pragma clang loop unroll(disable)
    for (const char* at = first + batch; at < end; at += kBytesAtOnce) {
      found = hn::Sub(found, hn::VecFromMask(kByteLanes, test(at)));
    }
    total +=
        hn::ReduceSum(hn::Repartition<std::uint64_t, decltype(kByteLanes)>(), hn::SumsOf8(found));
  }
  return static_cast<int>(total);
}

auto is(const char* at, char letter) { return hn::Eq(loadBytes(at), repeatByte(letter)); }

/// Words that read either way along one line.
[[gnu::noinline]] int countWords(std::string_view text, std::ptrdiff_t step) {
  return countWhere(text.data(), static_cast<int>(length(text) - 3 * step), [=](const char* at) {
    const auto reads = [=](std::string_view word) {
      return hn::And(hn::And(is(at, word[0]), is(at + step, word[1])),
                     hn::And(is(at + 2 * step, word[2]), is(at + 3 * step, word[3])));
    };
    return hn::Or(reads(kWord), reads("SAMX"));
  });
}

int countCrosses(const TextGrid& letters) {
  const std::ptrdiff_t down = letters.stride();
  const auto areEnds = [](const char* one, const char* other) {
    return hn::Or(hn::And(is(one, 'M'), is(other, 'S')), hn::And(is(one, 'S'), is(other, 'M')));
  };
  return countWhere(letters.data, letters.stride() * (letters.height - 2) - 2, [=](const char* at) {
    return hn::And(is(at + down + 1, 'A'),
                   hn::And(areEnds(at, at + 2 * down + 2), areEnds(at + 2, at + 2 * down)));
  });
}

}  // namespace

TextGrid parse(std::string_view text) {
  static constexpr CharSet kCells{"A-Z."};
  return parseGrid(text, kCells, "a capital letter");
}

void solve(Job& job) {
  const TextGrid letters = parse(job.text);
  int words = 0;
  for (int direction = 0; direction < 4; ++direction) {
    words += countWords(letters.text(), letters.offsetOf(kAround[direction]));
  }
  job.answer(1, words);
  job.answer(2, countCrosses(letters));
}

}  // namespace puzzlescope::y2024::day04
