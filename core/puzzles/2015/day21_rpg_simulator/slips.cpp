#include "puzzle/slips.hpp"

#include <bit>

#include "math/lists.hpp"
#include "outfits.hpp"
#include "puzzle/job.hpp"

namespace puzzlescope::y2015::day21 {

void findSlips(const Job& job, int part, Slips& slips) {
  const Fighter boss = parse(job.text);
  const std::vector<Outfit> outfits = listOutfits();
  const auto wearing = [&](const Outfit& outfit) {
    return Fighter{job.settings.small(kHitPoints), outfit.damage, outfit.armour};
  };
  const auto counts = [&](const Outfit& outfit) {
    return wearing(outfit).beats(boss) == (part == 1);
  };
  const auto add = [&](const char* description, FunctionRef<bool(const Outfit&)> seemsToCount) {
    const int wrong = findOutfit(outfits, part, seemsToCount);
    const int misjudged = findOutfit(outfits, part, [&](const Outfit& outfit) {
      return seemsToCount(outfit) != counts(outfit);
    });
    if (wrong >= 0 && misjudged >= 0)
      slips.add(description, outfits[wrong].cost).atRow(0, misjudged);
  };
  add("A tie in blows goes to the boss. The player strikes first, and wins it.",
      [&](const Outfit& outfit) { return boss.beats(wearing(outfit)) == (part == 2); });
  add("The blows needed are rounded down. A last few hit points take a whole blow.",
      [&](const Outfit& outfit) {
        const Fighter player = wearing(outfit);
        return (boss.hitPoints / player.blowOn(boss) <= player.hitPoints / boss.blowOn(player)) ==
               (part == 1);
      });
  add("Armour is always bought. It is optional.", [&](const Outfit& outfit) {
    return counts(outfit) && outfit.items % (1 << kFirstRing) >= 1 << kFirstArmour;
  });
  add("Exactly two rings are always bought. One or none is allowed too.",
      [&](const Outfit& outfit) {
        return counts(outfit) &&
               std::popcount(static_cast<unsigned>(outfit.items >> kFirstRing)) == 2;
      });
  // Any outfit with one ring can be given that ring again.
  const auto doubled = [&](const Outfit& outfit) {
    const auto rings = static_cast<unsigned>(outfit.items >> kFirstRing);
    return std::has_single_bit(rings) ? outfit.with(kFirstRing + std::countr_zero(rings)) : outfit;
  };
  int row = findOutfit(outfits, part, counts);
  int cost = outfits[row].cost;
  for (int index = 0; index < length(outfits); ++index) {
    const Outfit twin = doubled(outfits[index]);
    if (!counts(twin) || (part == 1 ? twin.cost >= cost : twin.cost <= cost)) continue;
    cost = twin.cost;
    row = index;
  }
  slips.add("The same ring is bought twice. The shop has one of each.", cost).atRow(0, row);
}

}  // namespace puzzlescope::y2015::day21
