#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "math/integers.hpp"
#include "math/lists.hpp"
#include "puzzle/settings.hpp"

namespace puzzlescope::y2015::day21 {

inline constexpr int kLargestStat = 1'000'000'000;
inline constexpr Setting kHitPoints{
    .key = "hp", .label = "Your hit points", .fallback = 100, .min = 1, .max = kLargestStat};

struct Item {
  const char* name;
  int cost, damage, armour;
};

inline constexpr int kFirstArmour = 5;
inline constexpr int kFirstRing = 10;
inline constexpr std::array<Item, 16> kShop{{
    {"Dagger", 8, 4, 0},
    {"Shortsword", 10, 5, 0},
    {"Warhammer", 25, 6, 0},
    {"Longsword", 40, 7, 0},
    {"Greataxe", 74, 8, 0},
    {"Leather", 13, 0, 1},
    {"Chainmail", 31, 0, 2},
    {"Splintmail", 53, 0, 3},
    {"Bandedmail", 75, 0, 4},
    {"Platemail", 102, 0, 5},
    {"Damage +1", 25, 1, 0},
    {"Damage +2", 50, 2, 0},
    {"Damage +3", 100, 3, 0},
    {"Defense +1", 20, 0, 1},
    {"Defense +2", 40, 0, 2},
    {"Defense +3", 80, 0, 3},
}};

inline constexpr int kOutfits = 660;
/// Of any outfit. None has as much armour.
inline constexpr int kMostDamage = 13;

struct Outfit {
  /// A bit for each item bought.
  int items = 0;
  int cost = 0, damage = 0, armour = 0;

  /// Adds an item; one before `first` stands for none.
  Outfit with(int item, int first = 0) const {
    if (item < first) return *this;
    const Item& bought = kShop[item];
    return {items | 1 << item, cost + bought.cost, damage + bought.damage, armour + bought.armour};
  }
};

/// Visits each weapon with at most one armour and at most two different rings.
template <class Visit>
void forEachOutfit(Visit visit) {
  for (int second = kFirstRing - 1; second < length(kShop); ++second) {
    for (int first = kFirstRing - 1; first < std::max(second, kFirstRing); ++first) {
      const Outfit rings = Outfit{}.with(first, kFirstRing).with(second, kFirstRing);
#pragma clang loop unroll(disable)
      for (int armour = kFirstArmour - 1; armour < kFirstRing; ++armour) {
        const Outfit dressed = rings.with(armour, kFirstArmour);
#pragma clang loop unroll(disable) vectorize(disable)
        for (int weapon = 0; weapon < kFirstArmour; ++weapon) visit(dressed.with(weapon));
      }
    }
  }
}

struct Fighter {
  int hitPoints, damage, armour;

  int blowOn(const Fighter& other) const { return std::max(damage - other.armour, 1); }
  int blowsToFell(const Fighter& other) const { return ceilDiv(other.hitPoints, blowOn(other)); }
  /// For the one who strikes first.
  bool beats(const Fighter& other) const { return blowsToFell(other) <= other.blowsToFell(*this); }
};

Fighter parse(std::string_view text);

}  // namespace puzzlescope::y2015::day21
