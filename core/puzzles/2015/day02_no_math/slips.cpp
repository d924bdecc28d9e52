#include "puzzle/slips.hpp"

#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day02 {
namespace {

/// Orders sides as their digits would sort.
Present sortedAsText(const Present& present) {
  const auto key = [](std::int64_t side) {
    std::int64_t padded = side;
    while (padded > 0 && padded < 1'000'000) padded *= 10;
    return padded << 20 | side;
  };
  const auto [a, b, c] = Present{key(present.a), key(present.b), key(present.c)}.sorted();
  constexpr int kSide = (1 << 20) - 1;
  return {a & kSide, b & kSide, c & kSide};
}

}  // namespace

void findSlips(const Job& job, int part, Slips& slips) {
  const std::vector<Present> presents = parse(job.text);
  const auto add = [&](const char* description, FunctionRef<std::int64_t(const Present&)> need) {
    UInt128 total = 0;
    int firstWrong = -1;
    for (int row = length(presents) - 1; row >= 0; --row) {
      const std::int64_t wrong = need(presents[row]);
      total += wrong;
      if (wrong != presents[row].sorted().need(part)) firstWrong = row;
    }
    slips.add(description, total).atRow(part - 1, firstWrong);
  };
  add("The first two sides are taken to be the shortest. They come in any order.",
      [&](const Present& present) { return present.need(part); });
  add("Sides are sorted as text, which puts 10 before 9. Sort them as numbers.",
      [&](const Present& present) { return sortedAsText(present).need(part); });
  add(part == 1 ? "The slack is left out: add the smallest face once more."
                : "The bow is left out: add the volume.",
      [&](const Present& present) {
        return part == 1 ? present.surface() : present.sorted().wrap();
      });
}

}  // namespace puzzlescope::y2015::day02
