#include "fight.hpp"

#include "math/lists.hpp"

namespace puzzlescope::y2015::day22 {
namespace {

bool canCastAny(const Rules& rules, const Duel& duel) {
  for (int spell = 0; spell < kSpellCount; ++spell) {
    Duel trial = duel;
    rules.cast(trial, spell);
    if (trial.spent > duel.spent) return true;
  }
  return false;
}

void takeOwnTurn(const Rules& rules, int spell, Turn& turn) {
  turn.ending = rules.beginOwnTurn(turn.after);
  if (turn.ending != Ending::kNotYet) return;
  if (!canCastAny(rules, turn.after)) {
    turn.ending = Ending::kBroke;
  } else if (spell < 0) {
    turn.ending = Ending::kOutOfSpells;
  } else {
    turn.spell = spell;
    turn.ending = rules.cast(turn.after, spell);
  }
}

}  // namespace

Fight::Fight(const Rules& under, const std::vector<int>& spells) : rules(under) {
  Turn turn{.before = {}, .after = rules.start};
  for (int number = 0; turn.ending == Ending::kNotYet; ++number) {
    turn.before = turn.after;
    turn.spell = -1;
    if (number % 2 == 0) {
      takeOwnTurn(rules, number / 2 < length(spells) ? spells[number / 2] : -1, turn);
    } else {
      turn.ending = rules.takeBossTurn(turn.after);
    }
    turns.push_back(turn);
  }
}

bool Fight::acts(int turn, int spell) const {
  return turns[turn].before.timer(spell) > 0 && turns[turn].ending != Ending::kWornOut;
}

int Fight::blow(int turn) const {
  return turn % 2 == 0 ? 0 : turns[turn].before.hitPoints - turns[turn].after.hitPoints;
}

void Fight::tellTurn(int turn, Text& text) const {
  const int spell = turns[turn].spell;
  if (turn % 2 == 0 && rules.loss > 0) text("Hard mode takes 1 hit point. ");
  if (acts(turn, kPoison)) text("Poison deals {}. ", rules.power[kPoison]);
  if (acts(turn, kRecharge)) text("Recharge gives {} mana. ", rules.power[kRecharge]);
  if (turns[turn].hasCast()) {
    text("The wizard casts {} for {} mana. ", kSpellNames[spell], rules.cost[spell]);
  }
  if (blow(turn) > 0) {
    text("The boss hits for {} against {} armour. ", blow(turn), rules.armour(turns[turn].after));
  }
}

void Fight::tellEnding(Text& text) const {
  const Turn& last = turns.back();
  text("On turn {} ", length(turns));
  switch (last.ending) {
    case Ending::kWon:
      text("the boss falls, for {!} mana.", spent());
      return;
    case Ending::kTooDear:
      text("{} is illegal: it costs {} and the wizard has {}", kSpellNames[last.spell],
           rules.cost[last.spell], last.after.mana);
      break;
    case Ending::kStillActive:
      text("{} is illegal: it has {} turn{|s} still to run", kSpellNames[last.spell],
           last.after.timer(last.spell));
      break;
    case Ending::kBroke:
      text("the wizard can cast nothing with {} mana, and loses", last.after.mana);
      break;
    case Ending::kOutOfSpells:
      text("the list of spells runs out");
      break;
    default:
      text("the wizard dies of {}", last.ending == Ending::kWornOut ? "hard mode" : "the attack");
  }
  text(". The boss has {} hit point{|s} left.", last.after.boss);
}

}  // namespace puzzlescope::y2015::day22
