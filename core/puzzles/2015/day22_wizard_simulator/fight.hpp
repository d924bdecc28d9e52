#pragma once

#include <vector>

#include "rules.hpp"
#include "text/format.hpp"

namespace puzzlescope::y2015::day22 {

/// One side's turn. The player's have even numbers, from 0.
struct Turn {
  Duel before;
  Duel after;
  /// The spell cast or attempted, or -1.
  int spell = -1;
  Ending ending = Ending::kNotYet;

  bool hasCast() const { return after.spent > before.spent; }
};

/// A list of spells played out, up to the first turn that ends the fight or breaks a rule.
struct Fight {
  Fight(const Rules& under, const std::vector<int>& spells);

  bool isWon() const { return turns.back().ending == Ending::kWon; }
  int spent() const { return turns.back().after.spent; }
  /// Whether an effect acts at the start of a turn.
  bool acts(int turn, int spell) const;
  /// What the boss's attack takes on a turn, or 0.
  int blow(int turn) const;
  void tellTurn(int turn, Text& text) const;
  void tellEnding(Text& text) const;

  Rules rules;
  std::vector<Turn> turns;
};

}  // namespace puzzlescope::y2015::day22
