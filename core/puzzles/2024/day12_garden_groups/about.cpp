#include "puzzle/puzzle.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day12 {

extern const About kAbout{
    .title = "Garden Groups",
    .summary =
        "Split a map of letters into connected regions and price a fence for each: first by its "
        "length, then by its number of straight sides.",
    .trickyCases = {
        {"One letter, two regions", "Plots of a letter that do not touch are priced apart.",
         "PPQP\nPQQP\n"},
        {"Island in a lake", "A hole has fences and sides of its own.",
         "LLLLL\nLWWWL\nLWLWL\nLWWWL\nLLLLL\n"},
        {"Holes that touch", "Fences that cross at a corner are four sides, not two.",
         "TTTT\nTUTT\nTTVT\nTTTT\n"},
        {"Two arms", "The arms only turn out to be one region on the last row.",
         "HJHJH\nHJHJH\nHHHHH\n"},
    }};

Fit judgeFit(std::string_view text) {
  static constexpr CharSet kCapitals{"A-Z\n"};
  static constexpr CharSet kWordSearch{"XMAS\n"};
  const TextGrid plants = parse(text);
  // Lines of small letters are words, for which other puzzles ask.
  if (const char* other = skipAll(text.data(), kCapitals); *other != '\0') {
    failExpecting(other, "a capital letter");
  }
  if (*skipAll(text.data(), kWordSearch) == '\0') return Fit::kPossible;
  return plants.height >= 100 ? Fit::kTypical : Fit::kLikely;
}

}  // namespace puzzlescope::y2024::day12
