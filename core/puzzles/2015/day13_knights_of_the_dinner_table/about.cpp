#include "puzzle/puzzle.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day13 {

extern const About kAbout{
    .title = "Knights of the Dinner Table",
    .summary =
        "Guests at a round table gain or lose happiness from each neighbour. Find the happiest "
        "seating, then do it again with yourself added, indifferent to all and all to you.",
    .trickyCases = {
        {"Table for two", "Each is the other's neighbour on both sides.",
         "Ann would gain 5 happiness units by sitting next to Bo.\n"
         "Bo would lose 2 happiness units by sitting next to Ann.\n"},
        {"Misery", "The best total can be below 0.",
         "Ann would lose 5 happiness units by sitting next to Bo.\n"
         "Bo would lose 2 happiness units by sitting next to Cy.\n"
         "Cy would lose 9 happiness units by sitting next to Ann.\n"},
        {"Same initial", "Guests must be told apart by their whole names.",
         "Ann would gain 5 happiness units by sitting next to Al.\n"
         "Al would gain 2 happiness units by sitting next to Abe.\n"},
    }};

Fit judgeFit(std::string_view text) {
  parse(text);
  return Fit::kTypical;
}

}  // namespace puzzlescope::y2015::day13
