#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "puzzle/job.hpp"
#include "rules.hpp"

namespace puzzlescope::y2015::day22 {

/// The most positions that one search may queue.
inline constexpr int kMostPositions = 2'000'000;

struct Plan {
  /// kAnswer for the cheapest win. Otherwise the spells are those that hurt the boss most.
  Outcome::Kind kind = Outcome::kNone;
  int spent = 0;
  std::vector<int> spells;
  int positionsTried = 0;
};

Boss parse(std::string_view text);

Plan findCheapestWin(const Rules& rules, int mostPositions, const Job* job = nullptr);

}  // namespace puzzlescope::y2015::day22
