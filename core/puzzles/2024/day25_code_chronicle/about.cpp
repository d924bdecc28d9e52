#include "puzzle/puzzle.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day25 {

extern const About kAbout{
    .title = "Code Chronicle",
    .summary =
        "Locks hang pins from the top, and keys raise teeth from the bottom. Count the pairs of a "
        "lock and a key that overlap in no column.",
    .parts = 1,
    .trickyCases = {
        {"Exact fit", "A pin and a tooth may touch.", "###\n#.#\n#..\n...\n\n...\n.#.\n.##\n###\n"},
        {"One too high", "One overlapping column is enough to fail.",
         "###\n#.#\n#..\n...\n\n...\n.##\n.##\n###\n"},
        {"Loose fit", "A key need not fill the lock.",
         "###\n#..\n...\n...\n\n...\n...\n..#\n###\n"},
    }};

Fit judgeFit(std::string_view text) {
  const Schematics all = parse(text);
  return all.locks.count + all.keys.count > 1 ? Fit::kTypical : Fit::kPossible;
}

}  // namespace puzzlescope::y2024::day25
