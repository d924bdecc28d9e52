#include "puzzle/puzzle.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day21 {

extern const About kAbout{
    .title = "RPG Simulator 20XX",
    .summary =
        "Buy a weapon, armour and rings, then trade blows with a boss. Find the least gold that "
        "wins, and the most that still loses.",
    .settings = {&kHitPoints},
    .trickyCases = {
        {"Dead heat", "With equal blows needed, the player wins by striking first.",
         "Hit Points: 100\nDamage: 7\nArmor: 0\n"},
        {"Thick hide", "A blow deals at least 1 through any armour.",
         "Hit Points: 30\nDamage: 8\nArmor: 20\n"},
        {"Pushover", "There may be no way to lose.", "Hit Points: 4\nDamage: 200\nArmor: 0\n"},
    }};

Fit judgeFit(std::string_view text) {
  parse(text);
  return Fit::kTypical;
}

}  // namespace puzzlescope::y2015::day21
