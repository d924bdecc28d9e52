#include "puzzle/puzzle.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day04 {

extern const About kAbout{
    .title = "Ceres Search",
    .summary =
        "A word search with one word. Count XMAS in all eight directions, then count the places "
        "where two diagonal MAS cross in an X.",
    .trickyCases = {
        {"Star", "One X can start eight words.",
         "S..S..S\n.A.A.A.\n..MMM..\nSAMXMAS\n..MMM..\n.A.A.A.\nS..S..S\n"},
        {"Over the edge", "A word does not go on into the next row, or round the side.",
         "..XM\nAS..\nXSAM\n"},
        {"Plus and MAM", "A plus is no X, and nor is MAM crossing SAS.",
         ".M..M.S.S.S\nMAS..A...A.\n.S..S.M.M.M\n"},
    }};

Fit judgeFit(std::string_view text) {
  static constexpr CharSet kOwnLetters{"XMAS."};
  const TextGrid letters = parseGrid(text, kOwnLetters, "X, M, A or S");
  for (const char letter : kWord.substr(1)) {
    if (countByte(text, letter) == 0) failExpecting(text.data(), "a grid with M, A and S in it");
  }
  return letters.height >= 100 ? Fit::kTypical : Fit::kLikely;
}

}  // namespace puzzlescope::y2024::day04
