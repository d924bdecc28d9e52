#include "puzzle/puzzle.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day01 {

extern const About kAbout{
    .title = "Not Quite Lisp",
    .summary =
        "An opening bracket goes up a floor and a closing one down. Find the floor at the end, and "
        "the position of the first bracket that leads below the ground.",
    .trickyCases = {
        {"Ground first", "Floor 0 is not the basement.", "(())()))((\n"},
        {"Down twice", "Only the first visit to the basement counts.", "())((()))))(\n"},
        {"Never down", "The basement may never be reached.", "((()(())(\n"},
    }};

Fit judgeFit(std::string_view text) {
  parse(text);
  return Fit::kTypical;
}

}  // namespace puzzlescope::y2015::day01
