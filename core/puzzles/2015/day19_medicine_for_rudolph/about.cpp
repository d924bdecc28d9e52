#include "puzzle/puzzle.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day19 {

extern const About kAbout{
    .title = "Medicine for Rudolph",
    .summary =
        "Rules rewrite parts of a molecule. Count the different molecules one rewrite away, then "
        "find the fewest rewrites that build it from a single e.",
    .trickyCases = {
        {"Sliding repeats", "Different places can give the same molecule.",
         "e => KS\nK => KLi\nLi => LiLi\nS => LiS\n\nKLiLiLiS\n"},
        {"A short cut", "Rules of another shape break the counting formula.",
         "e => SK\nK => SK\nK => SSSK\n\nSSSSSK\n"},
        {"Overlapping matches", "A left side can match where it overlaps itself.",
         "e => WW\nWW => WWW\nWW => U\n\nWWWUW\n"},
        {"No way there", "The atoms add up, but no rules make this order.",
         "e => KS\nS => SU\n\nKUS\n"},
    }};

Fit judgeFit(std::string_view text) {
  parse(text);
  return Fit::kTypical;
}

}  // namespace puzzlescope::y2015::day19
