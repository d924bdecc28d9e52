// No fight needs playing out. Each side needs a fixed number of blows, and the player, who strikes
// first, wins when that is no more than the boss needs. The shop allows only 660 outfits.

#include "solver.hpp"

#include "puzzle/job.hpp"
#include "text/scanner.hpp"

namespace puzzlescope::y2015::day21 {

[[gnu::cold]] Fighter parse(std::string_view text) {
  Scanner scanner(text);
  Fighter boss{};
  scanner.expect("Hit Points: ");
  const char* const number = scanner.position();
  boss.hitPoints = scanner.smallNatural(kLargestStat);
  if (boss.hitPoints == 0) fail(number, "the boss needs at least 1 hit point");
  scanner.expect("\nDamage: ");
  boss.damage = scanner.smallNatural(kLargestStat);
  scanner.expect("\nArmor: ");
  boss.armour = scanner.smallNatural(kLargestStat);
  scanner.expect('\n');
  scanner.expectEnd();
  return boss;
}

[[gnu::cold]] void solve(Job& job) {
  const Fighter boss = parse(job.text);
  const int hitPoints = job.settings.small(kHitPoints);
  // The blows that each side needs, by the player's damage and by the player's armour.
  std::array<int, kMostDamage + 1> playerNeeds, bossNeeds;
#pragma clang loop unroll(disable)
  for (int level = 0; level <= kMostDamage; ++level) {
    const Fighter player{hitPoints, level, level};
    playerNeeds[level] = player.blowsToFell(boss);
    bossNeeds[level] = boss.blowsToFell(player);
  }
  int cheapestWin = kLargestStat;
  int dearestLoss = 0;
  forEachOutfit([&](const Outfit& outfit) {
    const bool wins = playerNeeds[outfit.damage] <= bossNeeds[outfit.armour];
    cheapestWin = std::min(cheapestWin, wins ? outfit.cost : kLargestStat);
    dearestLoss = std::max(dearestLoss, wins ? 0 : outfit.cost);
  });
  if (cheapestWin == kLargestStat) {
    job.none(1, "No outfit beats this boss.");
  } else {
    job.answer(1, cheapestWin);
  }
  if (dearestLoss == 0) {
    job.none(2, "Every outfit beats this boss.");
  } else {
    job.answer(2, dearestLoss);
  }
}

}  // namespace puzzlescope::y2015::day21
