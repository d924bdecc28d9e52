#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "puzzle/slips.hpp"
#include "puzzle/solve.hpp"

namespace puzzlescope {

/// What a user's answer is worth. It never states the right one.
struct Verdict {
  /// "right", "high", "low" or "different"; "unknown" when the part has no answer to compare
  /// with, and "invalid" when the text is not an answer.
  std::string_view kind;
  std::string message;
  /// Mistakes that give exactly that answer on this input.
  std::vector<Slip> leads{};
};

Verdict check(const Solved& solved, int part, std::string_view answer);

}  // namespace puzzlescope
