#include <algorithm>

#include "puzzle/puzzle.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day11 {

extern const About kAbout{
    .title = "Plutonian Pebbles",
    .summary =
        "At each blink, every numbered stone changes or splits in two. Count the stones after a "
        "few blinks, then after far more than a list could hold.",
    .settings = {&kBlinks[0], &kBlinks[1]},
    .trickyCases = {
        {"Zeros in a half", "A right half of 00 is the number 0.", "4000 3007\n", "blinks1=3"},
        {"Twins", "Equal stones each count.", "7 7 7 24\n"},
        {"Past 64 bits", "Two multiplications take this number to 20 digits.", "0 9876543210987\n"},
    }};

Fit judgeFit(std::string_view text) {
  const std::vector<std::uint64_t> stones = parse(text);
  // Small numbers could be one of day 2's reports, and a wide gap marks day 1's columns.
  if (stones.size() < 2 || std::ranges::max(stones) < 100 ||
      text.find("  ") != std::string_view::npos) {
    return Fit::kPossible;
  }
  return stones.size() == 8 ? Fit::kTypical : Fit::kLikely;
}

}  // namespace puzzlescope::y2024::day11
