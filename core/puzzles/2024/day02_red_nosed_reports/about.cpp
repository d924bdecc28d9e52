#include "math/lists.hpp"
#include "puzzle/puzzle.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day02 {

extern const About kAbout{
    .title = "Red-Nosed Reports",
    .summary =
        "A report is safe when its levels only rise or only fall, in small steps. Count the safe "
        "ones, then also those that become safe with one level taken out.",
    .settings = {&kGap},
    .trickyCases = {
        {"Misleading start", "The first step points the wrong way, so the first level must go.",
         "21 20 22 23 25\n"},
        {"Bad last level", "The last level can go too.", "30 31 33 34 40\n"},
        {"One step, no cure", "Removing a level next to a leap only makes it longer.",
         "10 11 12 18 19 20\n"},
        {"Repeated value", "Remove a level by its place, not by its value.", "41 42 44 42 45\n"},
    }};

Fit judgeFit(std::string_view text) {
  const Reports reports = parse(text);
  // One line could be a row of stones, and one or two columns are other puzzles' lists.
  if (reports.count() < 2 || length(reports.levels) < reports.count() * 3) return Fit::kPossible;
  return reports.count() < 100 ? Fit::kLikely : Fit::kTypical;
}

}  // namespace puzzlescope::y2024::day02
