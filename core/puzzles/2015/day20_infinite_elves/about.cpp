#include "puzzle/puzzle.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day20 {

extern const About kAbout{
    .title = "Infinite Elves and Infinite Houses",
    .summary =
        "Each elf leaves presents at every multiple of its own number. Find the lowest house that "
        "gets a given number of them, then again with elves that tire.",
    .settings = {&kVisits},
    .trickyCases = {
        {"Exactly enough", "House 12 gets exactly this many, which is enough.", "280\n"},
        {"A square house", "House 36 has the divisor 6 once, not twice.", "920\n"},
        {"The last visit", "An elf's 50th house still gets presents.", "2100\n"},
        {"First house", "Houses count from 1.", "1\n"},
    }};

Fit judgeFit(std::string_view text) {
  const std::int64_t target = parse(text);
  if (target % 10'000 != 0 || text[0] == '0') return Fit::kPossible;
  return text.size() == sizeof "12345678" ? Fit::kTypical : Fit::kLikely;
}

}  // namespace puzzlescope::y2015::day20
