#pragma once

#include <gtest/gtest.h>

#include <array>
#include <string>
#include <string_view>

#include "grid/grid.hpp"
#include "math/lists.hpp"
#include "math/random.hpp"
#include "text/format.hpp"
#include "text/prepared_text.hpp"

namespace puzzlescope {

using Answers = std::array<std::string, 2>;

/// Two values as the command would print them.
template <class First, class Second>
Answers answers(const First& first, const Second& second) {
  return {format("{}", first), format("{}", second)};
}

/// One puzzle as its users reach it.
struct Subject {
  int year;
  int day;

  Answers solve(std::string_view text, std::string_view settings = "") const;
  /// "LINE:COLUMN: message" without the guess at its cause, or "" when the input is accepted.
  std::string error(std::string_view text, std::string_view settings = "") const;
  std::string sample(int seed, int scale = 1) const;

  /// Passes when checking a wrong answer names a slip whose description holds `words`, and that
  /// slip points at a row or step that the story has.
  testing::AssertionResult blames(std::string_view text, int part, std::string_view wrongAnswer,
                                  std::string_view words, std::string_view settings = "") const;

  /// Passes when the story of this input keeps the contract (see story_contract.hpp).
  testing::AssertionResult tellsStory(std::string_view text, std::string_view settings = "") const;
};

/// Lines of characters drawn from `choices`.
std::string randomGrid(Random& random, Extent extent, std::string_view choices);

}  // namespace puzzlescope
