// Count, rather than list. With one more container, the ways to hold an amount are those that leave
// it out, plus those that held that much less. The same goes for the ways with fewest containers,
// keeping whichever of the two needs fewer, or both. For a few containers, a double does that too.

#include "solver.hpp"

#include "math/lists.hpp"
#include "math/simd.hpp"
#include "puzzle/job.hpp"
#include "text/number_column.hpp"

namespace puzzlescope::y2015::day17 {
namespace {

constexpr int kFewContainers = 30;

/// Each part's count. Part 2 weighs a set of k containers as 2^(-32k), so that the sets with fewest
/// make the leading digit in base 2^32. All the others, being under 2^30, add less than a quarter.
[[gnu::noinline]] std::array<UInt128, 2> countAmongFew(const std::vector<int>& sizes, int litres) {
  constexpr double kBase = 0x1p32;
  const hn::FixedTag<double, 2> parts;
  const auto perContainer = held(hn::Dup128VecFromValues(parts, 1, 1 / kBase));
  const auto ways = std::make_unique<std::array<double, 2>[]>(litres + 1);
  ways[0] = {1, 1};
  for (const int size : sizes) {
#pragma clang loop unroll(disable)
    for (int amount = litres; amount >= size; --amount) {
      double* const total = ways[amount].data();
      const auto rest = hn::LoadU(parts, ways[amount - size].data());
      hn::StoreU(hn::MulAdd(rest, perContainer, hn::LoadU(parts, total)), parts, total);
    }
  }
  auto [all, tightest] = ways[litres];
  while (tightest > 0 && tightest < 0.5) tightest *= kBase;
  return {static_cast<unsigned>(all), static_cast<unsigned>(tightest + 0.25)};
}

[[gnu::cold]] std::array<UInt128, 2> countAmongMany(const std::vector<int>& sizes, int litres) {
  Fridge fridge(litres);
  for (const int size : sizes) fridge.add(size);
  return {fridge.byAmount[litres].all, fridge.byAmount[litres].tightest};
}

}  // namespace

std::vector<int> parse(std::string_view text) { return parseColumn(text, 0, 1'000'000'000, 2000); }

[[gnu::cold]] void solve(Job& job) {
  constexpr int kExampleLitres = 25;
  const std::vector<int> sizes = parse(job.text);
  std::int64_t capacity = 0;
  for (const int size : sizes) capacity += size;
  if (capacity >= kExampleLitres && capacity < kLitres.fallback) {
    job.settings.guess(kLitres, kExampleLitres);
  }
  const int litres = job.settings.small(kLitres);
  const std::array<UInt128, 2> counts = length(sizes) <= kFewContainers
                                            ? countAmongFew(sizes, litres)
                                            : countAmongMany(sizes, litres);
  for (const int part : {1, 2}) {
    const UInt128 ways = counts[part - 1];
    if (ways == kTooMany) {
      job.undecided(part, "The count does not fit in 128 bits.");
    } else if (ways == 0 && part == 2) {
      job.none(part, "No set of containers holds exactly {} litres.", litres);
    } else {
      job.answer(part, ways);
    }
  }
}

}  // namespace puzzlescope::y2015::day17
