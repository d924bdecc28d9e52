#include "math/lists.hpp"
#include "puzzle/puzzle.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day08 {

extern const About kAbout{
    .title = "Resonant Collinearity",
    .summary =
        "Two antennas with the same symbol make an antinode one gap beyond each of them. Count the "
        "cells that have one, then every cell in line with such a pair.",
    .trickyCases = {
        {"Shared antinode", "A cell counts once, however many pairs point at it.",
         "..b....\n..b....\n...aa..\n.......\n"},
        {"On an antenna", "An antinode may lie on another antenna, and c is not C.",
         ".......\n.c.c.C.\n.......\n"},
        {"Cell in the gap", "A gap of 4,2 has a cell in its middle that is in line too.",
         "k......\n.......\n....k..\n.......\n"},
    }};

Fit judgeFit(std::string_view text) {
  const City city = parse(text);
  // Other grids of letters or digits have few dots, and a maze has more # than drawn-in antinodes.
  const int hashes = countByte(text, '#');
  const int taken = length(city.antennas) + hashes;
  if (city.pairs == 0 || taken * (hashes > 0 ? 3 : 2) > city.map.area()) {
    failExpecting(text.data(), "a map of dots with a few pairs of antennas");
  }
  // With these symbols alone it may be a map of heights, or a word search.
  static constexpr CharSet kHeights{"0-9.\n"};
  static constexpr CharSet kWordSearch{"XMAS.\n"};
  if (*skipAll(text.data(), kHeights) == '\0' || *skipAll(text.data(), kWordSearch) == '\0') {
    return Fit::kPossible;
  }
  return city.map.height >= 40 ? Fit::kTypical : Fit::kLikely;
}

}  // namespace puzzlescope::y2024::day08
