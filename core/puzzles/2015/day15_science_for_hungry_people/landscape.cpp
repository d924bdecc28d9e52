#include "landscape.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace puzzlescope::y2015::day15 {
namespace {

constexpr Place kApex{122, 22};
constexpr float kHalfBase = 110;
constexpr float kRise = 190;
constexpr std::array kCorners{kApex, kApex + Place{-kHalfBase, kRise},
                              kApex + Place{kHalfBase, kRise}};

/// Of the top, left and right corners. One is negative outside the triangle.
std::array<double, 3> sharesAt(Place at) {
  const double down = (at.y - kApex.y) / kRise;
  const double across = (at.x - kApex.x) / kHalfBase;
  return {1 - down, (down - across) / 2, (down + across) / 2};
}

}  // namespace

Landscape::Landscape(const Pantry& pantry, const std::vector<int>& spoons)
    : pantry_(pantry), fixed_(spoons) {
  for (int corner = 0; corner < 3; ++corner)
    free_ += std::exchange(fixed_[ingredientAt(corner)], 0);
  fixedTotals_ = pantry.mix(fixed_);
}

int Landscape::ingredientAt(int corner) const {
  return std::min(std::max(pantry_.size() - 3, 0) + corner, pantry_.size() - 1);
}

Properties Landscape::totalsAt(Place place) const {
  const std::array<double, 3> shares = sharesAt(place);
  Properties totals = fixedTotals_;
  for (int corner = 0; corner < 3; ++corner) {
    const Properties& each = pantry_.ingredients[ingredientAt(corner)];
    for (int p = 0; p <= kScored; ++p) totals[p] += each[p] * shares[corner] * free_;
  }
  return totals;
}

std::vector<int> Landscape::recipeAt(Point cell) const {
  const std::array<double, 3> shares = sharesAt(centre(cell));
  if (std::min({shares[0], shares[1], shares[2]}) < 0) return {};
  std::vector<int> spoons = fixed_;
  int left = free_;
  for (int corner = 0; corner < 3; ++corner) {
    const int amount =
        corner == 2 ? left : std::min(static_cast<int>(shares[corner] * (free_ + 1)), left);
    spoons[ingredientAt(corner)] += amount;
    left -= amount;
  }
  return spoons;
}

Place Landscape::placeOf(std::vector<int> spoons) const {
  Place spot;
  for (int corner = 0; corner < 3; ++corner) {
    const auto amount = static_cast<float>(std::exchange(spoons[ingredientAt(corner)], 0));
    spot = spot + kCorners[corner] * (free_ == 0 ? 1.0F / 3 : amount / static_cast<float>(free_));
  }
  return spot;
}

void Landscape::drawScores(double peak, World& world) const {
  for (int row = 0; row < static_cast<int>(kRise); ++row) {
    const int reach = static_cast<int>(static_cast<float>(row + 1) * kHalfBase / kRise);
    for (int column = -reach; column < reach; ++column) {
      const Point cell{static_cast<int>(kApex.x) + column, static_cast<int>(kApex.y) + row};
      const double score = roughScore(totalsAt(centre(cell)));
      // Whole bands read as contours.
      world.paints[cell] =
          score > 0 ? heat(static_cast<int>(std::sqrt(std::min(score / peak, 1.0)) * 11.99), 11)
                    : Paint::kFloor;
    }
  }
}

void Landscape::drawLevel(int property, int level, World& world) const {
  // It crosses two of the sides, or none.
  std::array<Place, 2> ends;
  int found = 0;
  for (int side = 0; side < 3; ++side) {
    const Place from = kCorners[side];
    const Place to = kCorners[(side + 1) % 3];
    const double one = totalsAt(from)[property] - level;
    const double other = totalsAt(to)[property] - level;
    if ((one > 0) == (other > 0)) continue;
    ends[found++] = from + (to - from) * static_cast<float>(one / (one - other));
  }
  if (found == 0) return;
  const bool scored = property < kScored;
  world.line(ends[0], ends[1], scored ? Paint::kMuted : Paint::kActor, scored ? 0.7F : 2)
      .moving(property + 2);
  if (!scored) return;
  world.label(ends[0] * 0.85F + ends[1] * 0.15F, 6, Paint::kMuted)("{}", kPropertyNames[property]);
}

void Landscape::drawFrame(World& world) const {
  for (int corner = 0; corner < 3; ++corner) {
    world.line(kCorners[corner], kCorners[(corner + 1) % 3], Paint::kWall, 1.4F);
    world.label(kCorners[corner] + Place{0, corner == 0 ? -10 : 10}, 8, Paint::kInk,
                std::array{Align::kCentre, Align::kStart, Align::kEnd}[corner])(
        "{} {}", free_, pantry_.names[ingredientAt(corner)]);
  }
}

}  // namespace puzzlescope::y2015::day15
