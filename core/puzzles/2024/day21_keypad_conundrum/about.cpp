#include "puzzle/puzzle.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day21 {

extern const About kAbout{
    .title = "Keypad Conundrum",
    .summary =
        "Type door codes through a chain of robots, each steered by the arrow pad of the one "
        "before. Count the fewest presses at your end, for a short chain and then a long one.",
    .settings = {&kRobots[0], &kRobots[1]},
    .trickyCases = {
        {"Round the gap", "The cheaper order of moves would cross the empty corner.", "401A\n"},
        {"Order matters", "Routes of one length cost differently two pads later.", "295A\n"},
        {"Repeated digits", "Pressing the same key again costs one press.", "007A\n555A\n"},
    }};

Fit judgeFit(std::string_view text) {
  return parse(text)[0].keys.size() == 4 ? Fit::kTypical : Fit::kLikely;
}

}  // namespace puzzlescope::y2024::day21
