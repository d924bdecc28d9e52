#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "puzzle/settings.hpp"

namespace puzzlescope::y2015::day22 {

enum Spell { kMissile, kDrain, kShield, kPoison, kRecharge, kSpellCount };

inline constexpr std::array<const char*, kSpellCount> kSpellNames{"Magic Missile", "Drain",
                                                                  "Shield", "Poison", "Recharge"};

inline constexpr Setting kHitPoints{"hp", "Hit points", 50, 1, 1'000'000, "Player"};
inline constexpr Setting kMana{"mana", "Mana", 500, 0, 100'000'000, "Player"};
inline constexpr std::array<Setting, kSpellCount> kCosts{{
    {"missile.cost", "Cost", 53, 1, 10'000, kSpellNames[kMissile]},
    {"drain.cost", "Cost", 73, 1, 10'000, kSpellNames[kDrain]},
    {"shield.cost", "Cost", 113, 1, 10'000, kSpellNames[kShield]},
    {"poison.cost", "Cost", 173, 1, 10'000, kSpellNames[kPoison]},
    {"recharge.cost", "Cost", 229, 1, 10'000, kSpellNames[kRecharge]},
}};
inline constexpr std::array<Setting, kSpellCount> kPowers{{
    {"missile.damage", "Damage", 4, 0, 10'000, kSpellNames[kMissile]},
    {"drain.damage", "Damage", 2, 0, 10'000, kSpellNames[kDrain]},
    {"shield.armor", "Armour", 7, 0, 10'000, kSpellNames[kShield]},
    {"poison.damage", "Damage a turn", 3, 0, 10'000, kSpellNames[kPoison]},
    {"recharge.mana", "Mana a turn", 101, 0, 10'000, kSpellNames[kRecharge]},
}};
inline constexpr Setting kHealing{"drain.heal", "Healing", 2, 0, 10'000, kSpellNames[kDrain]};
/// From Shield on.
inline constexpr std::array<Setting, 3> kDurations{{
    {"shield.turns", "Turns", 6, 1, 100, kSpellNames[kShield]},
    {"poison.turns", "Turns", 6, 1, 100, kSpellNames[kPoison]},
    {"recharge.turns", "Turns", 5, 1, 100, kSpellNames[kRecharge]},
}};
inline constexpr Setting kOwnSpells{.key = "spells",
                                    .label = "Spells to cast, in order",
                                    .group = "Your own fight",
                                    .fallbackText = "",
                                    .words = "missile,drain,shield,poison,recharge"};

struct Boss {
  int hitPoints;
  int damage;
};

/// Where a fight stands.
struct Duel {
  int hitPoints;
  int mana;
  int boss;
  int spent = 0;
  /// How many times Recharge has paid out.
  int refills = 0;
  /// From Shield on.
  std::array<std::uint8_t, 3> timers{};

  int timer(int spell) const { return spell < kShield ? 0 : timers[spell - kShield]; }
};

enum class Ending : std::uint8_t {
  kNotYet,
  kWon,
  kStruckDown,
  kWornOut,
  kBroke,
  kTooDear,
  kStillActive,
  kOutOfSpells
};

/// A misreading of the rules, for finding the answer that it leads to.
enum class Flaw {
  kNone,
  kEffectsOnOwnTurn,
  kNoRecast,
  kFreeCredit,
  kLossOnBothTurns,
  kNoDeathCheck,
  kEffectsBeforeLoss
};

struct Rules {
  Rules(Boss against, const Settings& settings, bool hardMode, Flaw withFlaw = Flaw::kNone);

  /// The hard-mode loss, then the effects.
  Ending beginOwnTurn(Duel& duel) const {
    duel.hitPoints -= loss;
    const bool isWornOut = duel.hitPoints <= 0 && flaw != Flaw::kNoDeathCheck;
    if (isWornOut && flaw != Flaw::kEffectsBeforeLoss) return Ending::kWornOut;
    applyEffects(duel);
    if (duel.boss <= 0) return Ending::kWon;
    return isWornOut ? Ending::kWornOut : Ending::kNotYet;
  }

  /// Changes nothing when the spell may not be cast.
  Ending cast(Duel& duel, int spell) const {
    if (duel.timer(spell) > 0) return Ending::kStillActive;
    if (duel.mana < cost[spell] && flaw != Flaw::kFreeCredit) return Ending::kTooDear;
    duel.mana -= cost[spell];
    duel.spent += cost[spell];
    if (spell < kShield) {
      duel.boss -= power[spell];
    } else {
      duel.timers[spell - kShield] = static_cast<std::uint8_t>(turns[spell] + pause);
    }
    if (spell == kDrain) duel.hitPoints += healing;
    return duel.boss <= 0 ? Ending::kWon : Ending::kNotYet;
  }

  Ending takeBossTurn(Duel& duel) const {
    if (flaw == Flaw::kLossOnBothTurns) {
      duel.hitPoints -= loss;
      if (duel.hitPoints <= 0) return Ending::kWornOut;
    }
    if (flaw != Flaw::kEffectsOnOwnTurn) applyEffects(duel);
    if (duel.boss <= 0) return Ending::kWon;
    duel.hitPoints -= std::max(attack - armour(duel), 1);
    return duel.hitPoints <= 0 ? Ending::kStruckDown : Ending::kNotYet;
  }

  int armour(const Duel& duel) const { return acts(duel, kShield) * power[kShield]; }

  Duel start;
  int attack;
  /// Hit points lost at the start of each own turn.
  int loss;
  int healing;
  Flaw flaw;
  /// Turns that an effect blocks a recast after it has stopped acting: none but for a flaw.
  int pause;
  std::array<int, kSpellCount> cost{}, power{}, turns{};

 private:
  int acts(const Duel& duel, int spell) const { return duel.timer(spell) > pause ? 1 : 0; }

  void applyEffects(Duel& duel) const {
    duel.boss -= acts(duel, kPoison) * power[kPoison];
    duel.mana += acts(duel, kRecharge) * power[kRecharge];
    duel.refills += acts(duel, kRecharge);
    for (std::uint8_t& timer : duel.timers) timer -= timer > 0 ? 1 : 0;
  }
};

}  // namespace puzzlescope::y2015::day22
