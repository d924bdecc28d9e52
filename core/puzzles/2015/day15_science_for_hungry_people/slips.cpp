#include "puzzle/slips.hpp"

#include <algorithm>
#include <utility>

#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day15 {
namespace {

/// Steps through all the ways to share the teaspoons, from all of them in the first ingredient.
bool nextRecipe(std::vector<int>& spoons) {
  for (int i = 0; i + 1 < length(spoons); ++i) {
    if (spoons[i] == 0) continue;
    ++spoons[i + 1];
    spoons[0] = std::exchange(spoons[i], 0) - 1;
    return true;
  }
  return false;
}

}  // namespace

void findSlips(const Job& job, int part, Slips& slips) {
  enum { kUnclamped, kUsesAll, kCaloriesMisused, kCount };
  const std::array descriptions{
      "Negative totals are multiplied as they are, and two cancel. Each becomes 0 first.",
      "Every ingredient gets at least one teaspoon. None at all is allowed.",
      part == 1 ? "Calories are multiplied into the score. Leave them out."
                : "Recipes with fewer calories are accepted. The total must be exact."};
  const Pantry pantry(job.text);
  const double calories = job.settings.small(kCalories);
  std::array<double, kCount> best{};
  std::vector<int> spoons(pantry.size());
  spoons[0] = job.settings.small(kTeaspoons);
  Budget budget(30'000'000);
  do {
    if (!budget.spend(pantry.size())) return;
    const Properties mix = pantry.mix(spoons);
    const double score = roughScore(mix);
    const bool counts = part == 1 || mix[kScored] == calories;
    const std::array<double, kCount> wrong{counts ? mix[0] * mix[1] * mix[2] * mix[3] : 0,
                                           counts && std::ranges::count(spoons, 0) == 0 ? score : 0,
                                           score * (part == 1                  ? mix[kScored]
                                                    : mix[kScored] <= calories ? 1
                                                                               : 0)};
    for (int slip = 0; slip < kCount; ++slip) best[slip] = std::max(best[slip], wrong[slip]);
  } while (nextRecipe(spoons));
  for (int slip = 0; slip < kCount; ++slip) {
    if (best[slip] >= 0x1p53) continue;
    slips.add(descriptions[slip], static_cast<std::int64_t>(best[slip]))
        .atRow(recipeTable(part), 0);
  }
}

}  // namespace puzzlescope::y2015::day15
