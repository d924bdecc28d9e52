#include "puzzle/puzzle.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day10 {

extern const About kAbout{
    .title = "Hoof It",
    .summary =
        "On a map of heights, a trail climbs from 0 to 9, one higher at each step. Count the "
        "summits that each trailhead reaches, then the different trails that lead to them.",
    .trickyCases = {
        {"Many ways up", "One summit, but 126 trails to it.",
         "012345\n123456\n234567\n345678\n456789\n"},
        {"Shared summit", "A summit counts again for each trailhead that reaches it.",
         "0123456\n......7\n.....98\n......7\n0123456\n"},
        {"Edges and corners", "A trail neither wraps round the map nor moves diagonally.",
         "0.987654321\n...........\n01234......\n.....56789.\n"},
    }};

Fit judgeFit(std::string_view text) {
  const TextGrid map = parse(text);
  if (map.height > 1 && Survey(map).totalScore > 0) return Fit::kTypical;
  // Numbers of equal length are no map unless they climb, or have gaps.
  if (countByte(text, '.') == 0 || countByte(text, '0') == 0)
    failExpecting(text.data(), "a map with a trail from 0 to 9");
  return Fit::kPossible;
}

}  // namespace puzzlescope::y2024::day10
