#include "puzzle/puzzle.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day08 {

extern const About kAbout{
    .title = "Matchsticks",
    .summary =
        "Measure a list of quoted strings with escapes in them. Find how much shorter they are "
        "once decoded, and how much longer when quoted and escaped a second time.",
    .trickyCases = {
        {"Not a hex escape", "After an escaped backslash, x41 is three plain characters.",
         "\"\\\\x41\"\n\"\\\\\\x41\"\n"},
        {"Backslash at the end", "The last quote closes the string: the backslash is taken.",
         "\"dir\\\\\"\n\"\\\"\"\n"},
        {"Decoded twice", "A decoded backslash does not start another escape.",
         "\"\\x5cx41\"\n\"\\x5c\\x22\"\n"},
        {"Past ASCII", "A hex escape is one character, whatever its value.", "\"caf\\xe9\"\n"},
    }};

Fit judgeFit(std::string_view text) {
  return countEscapes(text).strings > 1 ? Fit::kTypical : Fit::kLikely;
}

}  // namespace puzzlescope::y2015::day08
