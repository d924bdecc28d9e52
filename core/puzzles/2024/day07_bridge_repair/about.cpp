#include "puzzle/puzzle.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day07 {

extern const About kAbout{
    .title = "Bridge Repair",
    .summary =
        "Each line has a target and terms whose operators are missing. Add up the targets that + "
        "and × can make, working left to right, then those made when digits may be joined too.",
    .trickyCases = {
        {"Terms left over", "Reaching the target early is not enough.", "12: 3 4 5\n12: 3 4 1\n"},
        {"Repeated target", "Both lines count, so targets cannot be map keys.",
         "24: 4 6\n24: 20 4\n"},
        {"Powers of ten", "Joining 10 or 100 shifts by two or three digits.",
         "510: 5 10\n7100: 7 100\n60: 5 10\n"},
        {"Zeros", "Multiplying by 0 wipes out all before it.", "7: 9 9 0 7\n50: 5 0\n"},
    }};

Fit judgeFit(std::string_view text) {
  const Equations equations(text);
  return Fit::kTypical;
}

}  // namespace puzzlescope::y2024::day07
