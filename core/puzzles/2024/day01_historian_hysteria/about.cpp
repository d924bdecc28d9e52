#include "puzzle/puzzle.hpp"
#include "solver.hpp"
#include "text/bytes.hpp"

namespace puzzlescope::y2024::day01 {

extern const About kAbout{
    .title = "Historian Hysteria",
    .summary =
        "Compare two columns of numbers. Pair them off from the smallest up and add the gaps, then "
        "weigh each left number by how often it appears on the right.",
    .trickyCases = {
        {"Gaps both ways", "Signed gaps would cancel out here.", "1   4\n9   6\n"},
        {"Different widths", "Sorted as text, 10 comes before 9.", "9   8\n10   9\n100   7\n"},
        {"Repeats on both sides", "Each left copy scores for each right copy.",
         "7   7\n7   2\n5   7\n2   7\n"},
        {"Past 32 bits", "Both totals need 64 bits.",
         "3000000000   1\n3000000000   3000000000\n4000000000   2\n2   7\n"},
    }};

Fit judgeFit(std::string_view text) {
  const int lines = parse(text).size;
  if (lines >= 100) return Fit::kTypical;
  // A few reports of two levels look the same but for the wide gap.
  return countByte(text, ' ') > lines ? Fit::kLikely : Fit::kPossible;
}

}  // namespace puzzlescope::y2024::day01
