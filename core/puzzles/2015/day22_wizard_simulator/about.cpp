#include "puzzle/puzzle.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day22 {

extern const About kAbout{
    .title = "Wizard Simulator 20XX",
    .summary =
        "Duel a boss with five spells, three of which linger for several turns. Find the least "
        "mana that wins, then do it again while losing a hit point every round.",
    .settings = {&kOwnSpells, &kHitPoints, &kMana, &kCosts[kMissile], &kPowers[kMissile],
                 &kCosts[kDrain], &kPowers[kDrain], &kHealing, &kCosts[kShield], &kPowers[kShield],
                 &kDurations[0], &kCosts[kPoison], &kPowers[kPoison], &kDurations[1],
                 &kCosts[kRecharge], &kPowers[kRecharge], &kDurations[2]},
    .trickyCases = {
        {"Recast on the last turn", "An effect may be cast again on the turn it ends.",
         "Hit Points: 44\nDamage: 8\n"},
        {"Broke while Poison runs", "A wizard who cannot cast loses, and may not wait.",
         "Hit Points: 39\nDamage: 8\n"},
        {"Death by hard mode", "At 0 hit points the wizard dies before casting.",
         "Hit Points: 27\nDamage: 17\n"},
        {"Feeble boss", "An attack always deals at least 1.", "Hit Points: 30\nDamage: 0\n",
         "hp=6"},
    }};

Fit judgeFit(std::string_view text) {
  parse(text);
  return Fit::kTypical;
}

}  // namespace puzzlescope::y2015::day22
