#include "puzzle/puzzle.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day19 {

extern const About kAbout{
    .title = "Linen Layout",
    .summary =
        "Lay striped towels end to end to copy each design. Count the designs that can be made, "
        "then all the different ways of making them.",
    .trickyCases = {
        {"Greed fails", "The longest towel that fits first is a dead end.",
         "wu, wub, bg\n\nwubg\n"},
        {"Last and longest", "The last towel, which is also the longest, is needed.",
         "r, gb, wwuu\n\nrwwuu\ngbr\nwwu\n"},
        {"Past 32 bits", "Two towels make one design in billions of ways.",
         "w, ww\n\nwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww\n"},
    }};

Fit judgeFit(std::string_view text) {
  return parse(text).towels.size() > 1 ? Fit::kTypical : Fit::kLikely;
}

}  // namespace puzzlescope::y2024::day19
