#pragma once

#include <string_view>
#include <vector>

#include "puzzle/job.hpp"

namespace puzzlescope::y2015::day19 {

struct Rule {
  std::string_view from, to;
};

struct Machine {
  std::vector<Rule> rules;
  std::string_view molecule;
  /// Hears of progress, if given.
  const Job* job = nullptr;
};

/// A rule applied at an offset.
struct Step {
  int rule;
  int at;
};

struct Replacement : Step {
  /// Another that gives the same molecule, at or to the left of this one's change, or -1.
  int twin;
};

struct Derivation {
  enum Method { kCounting, kChart, kSearch };

  Outcome::Kind kind = Outcome::kNone;
  Method method = kCounting;
  /// From the molecule back to e, or else as far as undoing rules greedily got.
  std::vector<Step> undone;
};

Machine parse(std::string_view text);

/// The different molecules one replacement away, or -1 past the budget. `all`, if given, gets
/// every replacement.
int countMolecules(const Machine& machine, std::vector<Replacement>* all = nullptr);

/// A shortest way from e to the molecule.
Derivation derive(const Machine& machine);

}  // namespace puzzlescope::y2015::day19
