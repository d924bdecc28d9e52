#include "puzzle/puzzle.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day02 {

extern const About kAbout{
    .title = "I Was Told There Would Be No Math",
    .summary =
        "Each present needs paper for its six faces plus its smallest again, and ribbon for its "
        "shortest way round plus its volume. Total both.",
    .trickyCases = {
        {"Longest side first", "The sides come in any order.", "9x2x4\n"},
        {"Sorted as text", "As text, 10 comes before 9.", "10x9x12\n"},
        {"Two longest sides", "Dropping every longest side drops too many.", "7x3x7\n5x5x5\n"},
    }};

Fit judgeFit(std::string_view text) {
  parse(text);
  return Fit::kTypical;
}

}  // namespace puzzlescope::y2015::day02
