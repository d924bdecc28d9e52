#pragma once

#include <vector>

#include "solver.hpp"
#include "story/world.hpp"

namespace puzzlescope::y2015::day15 {

/// A triangle of the recipes that differ from a given one only in the last three ingredients. Each
/// corner gives all their teaspoons to one of the three.
class Landscape {
 public:
  Landscape(const Pantry& pantry, const std::vector<int>& spoons);

  /// Empty outside the triangle.
  std::vector<int> recipeAt(Point cell) const;
  Place placeOf(std::vector<int> spoons) const;

  void drawScores(double peak, World& world) const;
  /// The line along which a property's total is `level`.
  void drawLevel(int property, int level, World& world) const;
  void drawFrame(World& world) const;

 private:
  /// With fewer than three ingredients, the last takes more than one corner.
  int ingredientAt(int corner) const;
  Properties totalsAt(Place place) const;

  const Pantry& pantry_;
  /// The recipe without the corners' teaspoons, its totals, and how many those teaspoons are.
  std::vector<int> fixed_;
  Properties fixedTotals_{};
  int free_ = 0;
};

}  // namespace puzzlescope::y2015::day15
