#include "puzzle/puzzle.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day23 {

extern const About kAbout{
    .title = "Opening the Turing Lock",
    .summary =
        "Run a program that halves, triples, increments and jumps on two registers, and read "
        "register b when it ends. Then run it again with a starting at 1.",
    .settings = {&kReadRegister, &kFirstA, &kSecondA},
    .trickyCases = {
        {"One, not odd", "jio jumps only when the register is exactly 1.",
         "inc a\ntpl a\njio a, +2\ninc b\ninc b\n"},
        {"Out at the top", "A jump to before the first line ends the program too.",
         "inc b\njie a, -5\ninc b\n"},
        {"Past 32 bits", "From 159487, a climbs past four billion before it falls to 1.",
         "jio a, +8\ninc b\njie a, +4\ntpl a\ninc a\njmp +2\nhlf a\njmp -7\n", "a1=6 a2=159487"},
        {"Never ends", "Halving 0 never gives 1.", "jio a, +4\ninc b\nhlf a\njmp -3\n"},
    }};

Fit judgeFit(std::string_view text) {
  parse(text);
  return Fit::kTypical;
}

}  // namespace puzzlescope::y2015::day23
