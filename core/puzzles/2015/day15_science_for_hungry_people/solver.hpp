#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "math/integers.hpp"
#include "math/lists.hpp"
#include "puzzle/budget.hpp"
#include "puzzle/settings.hpp"

namespace puzzlescope::y2015::day15 {

inline constexpr Setting kTeaspoons{
    .key = "teaspoons", .label = "Teaspoons", .fallback = 100, .min = 1, .max = 10'000};
inline constexpr Setting kCalories{.key = "calories",
                                   .label = "Calories in part 2",
                                   .fallback = 500,
                                   .min = 0,
                                   .max = 1'000'000'000};

/// The properties that score. Calories come after them.
inline constexpr int kScored = 4;
inline constexpr std::array kPropertyNames{"capacity", "durability", "flavor", "texture",
                                           "calories"};
/// The story's table of each part's best recipe.
constexpr int recipeTable(int part) { return part - 1; }

/// Whole numbers of at most 10^9, which doubles hold exactly and multiply without overflow.
using Properties = std::array<double, kScored + 1>;

inline Properties plus(Properties totals, const Properties& each, int spoons) {
  for (int p = 0; p <= kScored; ++p) totals[p] += each[p] * spoons;
  return totals;
}

/// Exact below 2^53.
inline double roughScore(const Properties& totals) {
  const auto clamped = [&](int p) { return totals[p] > 0 ? totals[p] : 0; };
  return (clamped(0) * clamped(1)) * (clamped(2) * clamped(3));
}

/// Of the scored totals, whatever their signs.
Int128 product(const Properties& totals);

struct Pantry {
  explicit Pantry(std::string_view text);

  int size() const { return length(names); }
  Properties mix(const std::vector<int>& spoons) const;

  std::vector<std::string_view> names;
  std::vector<Properties> ingredients;
};

struct Recipe {
  /// -1 when no recipe qualifies.
  Int128 score = -1;
  /// By ingredient.
  std::vector<int> spoons;
};

inline constexpr int kAnyAmount = -1;

/// The best recipe for a part, with a given amount of the first ingredient or with any.
Recipe bestRecipe(const Pantry& pantry, const Settings& settings, int part, int firstAmount,
                  Budget& budget);

}  // namespace puzzlescope::y2015::day15
