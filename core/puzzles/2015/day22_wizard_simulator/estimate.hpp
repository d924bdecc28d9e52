#pragma once

#include <cmath>
#include <cstdint>

#include "rules.hpp"

namespace puzzlescope::y2015::day22 {

/// A lower bound on the mana still to be spent, from three needs that feed each other:
///
/// - damage, bought at the best rate of any spell;
/// - Recharges, to afford everything;
/// - Shields or Drains, to outlast a fight that each cast without damage makes longer.
class Estimate {
 public:
  [[gnu::cold]] explicit Estimate(const Rules& rules) : rules_(rules) {
    for (const int spell : {kMissile, kDrain, kPoison}) {
      const double damage = rules.power[spell] * std::max(rules.turns[spell], 1);
      if (damage > 0) manaPerDamage_ = std::min(manaPerDamage_, rules.cost[spell] / damage);
    }
    const int gain = rules.power[kRecharge] * rules.turns[kRecharge] - rules.cost[kRecharge];
    if (gain > 0 && rules.flaw != Flaw::kFreeCredit) rechargesPerMana_ = 1.0 / gain;
    if (rules.flaw == Flaw::kNone && canHurt()) measureHarm();
  }

  bool canHurt() const { return manaPerDamage_ < kEndless; }

  /// For the moment at which the player chooses a spell.
  std::int64_t operator()(const Duel& duel) const {
    const int toDeal = std::max(duel.boss - duel.timer(kPoison) * rules_.power[kPoison], 0);
    const double purse = duel.mana + duel.timer(kRecharge) * rules_.power[kRecharge];
    const double shortfall = duel.boss * harmPerDamage_ - duel.timer(kPoison) * harmPerPoisonTick_ -
                             harmSpared_ - duel.hitPoints - (duel.timer(kShield) >> 1) * blocked_;
    double mana = toDeal * manaPerDamage_;
    double recharges = atLeast((mana - purse) * rechargesPerMana_);
    mana += priceOfHealth(shortfall + recharges * harmPerIdleCast_);
    recharges = atLeast((mana - purse) * rechargesPerMana_);
    return static_cast<std::int64_t>(std::min(mana + recharges * rules_.cost[kRecharge], kEndless));
  }

 private:
  static constexpr double kEndless = 1e12;

  /// Rounds up, allowing for rounding errors.
  static double atLeast(double count) { return std::ceil(count > 0 ? count - 1e-4 : 0); }

  /// A fight with a attacks has at most a + 1 casts and 2a + 1 ticks of Poison, and each tick
  /// takes its share of a cast. That bounds the attacks, and so the harm, from below.
  void measureHarm() {
    const double strongest = std::max(rules_.power[kMissile], rules_.power[kDrain]);
    const double tickShare =
        std::min<double>(strongest / rules_.turns[kPoison], rules_.power[kPoison]);
    const double netTick = rules_.power[kPoison] - tickShare;
    const int blow = std::max(rules_.attack, 1);
    harmPerDamage_ = (blow + rules_.loss) / (strongest + 2 * netTick);
    harmPerPoisonTick_ = tickShare * harmPerDamage_;
    harmPerIdleCast_ = strongest * harmPerDamage_;
    // The player must keep 1 hit point.
    harmSpared_ = (strongest + netTick) * harmPerDamage_ - 1;
    blocked_ = blow - std::max(rules_.attack - rules_.power[kShield], 1);
    shieldGain_ = std::max((rules_.turns[kShield] >> 1) * blocked_ - harmPerIdleCast_, 1e-3);
    const double drainGain = rules_.healing - (strongest - rules_.power[kDrain]) * harmPerDamage_;
    drainPrice_ = std::max(rules_.cost[kDrain] - rules_.power[kDrain] * manaPerDamage_, 0.0) /
                  std::max(drainGain, 1e-3);
  }

  /// The least extra mana for that many hit points, in whole Shields and any amount of Drain.
  double priceOfHealth(double points) const {
    points = std::max(points - 1e-4, 0.0);
    const double shields = std::floor(points / shieldGain_);
    const double cost = rules_.cost[kShield];
    return std::min(
        points * drainPrice_,
        shields * cost + std::min(cost, (points - shields * shieldGain_) * drainPrice_));
  }

  const Rules& rules_;
  double manaPerDamage_ = kEndless;
  double rechargesPerMana_ = 0;
  /// In hit points that the player must lose. All stay 0 under a flaw.
  double harmPerDamage_ = 0, harmPerPoisonTick_ = 0, harmPerIdleCast_ = 0, harmSpared_ = 0;
  /// What a Shield takes off one attack, and its worth in all, less the turn it takes.
  double blocked_ = 0, shieldGain_ = 1;
  /// Extra mana for each hit point gained by draining.
  double drainPrice_ = 0;
};

}  // namespace puzzlescope::y2015::day22
