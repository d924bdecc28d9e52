#include "puzzle/puzzle.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day03 {

extern const About kAbout{
    .title = "Perfectly Spherical Houses in a Vacuum",
    .summary =
        "Follow a line of arrows over an endless grid and count the houses visited. Then share the "
        "arrows between two walkers who take turns.",
    .trickyCases = {
        {"Never home again", "The first house counts, though no arrow leads to it.", ">>^^<\n"},
        {"Crossed paths", "A house that both walkers visit counts once.", ">^^>>^\n"},
        {"Keys that collide", "Joined without a comma, 1,11 and 11,1 look the same.",
         ">^^^^^^^^^^^>>>>>>>>>>vvvvvvvvvv\n"},
    }};

Fit judgeFit(std::string_view text) {
  // A row of nothing but v is a word too.
  const std::string_view moves = parse(text);
  return moves.find_first_not_of('v') == std::string_view::npos ? Fit::kPossible : Fit::kTypical;
}

}  // namespace puzzlescope::y2015::day03
