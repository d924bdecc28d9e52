#include "puzzle/puzzle.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day23 {

extern const About kAbout{
    .title = "LAN Party",
    .summary =
        "Each line links two computers. Count the trios, all linked, in which a name starts with "
        "t, then name the largest set of computers that are all linked to each other.",
    .trickyCases = {
        {"Where the t is", "Only a first t counts, and a trio with two counts once.",
         "ta-tb\ntb-at\nat-ta\nat-bt\nbt-ct\nct-at\nat-dd\nbt-dd\nct-dd\n"},
        {"Greed misleads", "Each member's first link leads out of the party.",
         "aa-xa\nbb-xb\ntc-xc\naa-bb\nbb-tc\ntc-aa\n"},
        {"Repeated link", "A link given both ways is one link.", "ta-bb\nbb-ta\nbb-cc\ncc-ta\n"},
    }};

Fit judgeFit(std::string_view text) {
  const Network network(text);
  // Ranges of numbers, and hyphenated words, have this form too.
  const bool twoLetters = network.names[0].size() == 2 && network.names[0][0] >= 'a';
  return twoLetters ? Fit::kTypical : Fit::kPossible;
}

}  // namespace puzzlescope::y2024::day23
