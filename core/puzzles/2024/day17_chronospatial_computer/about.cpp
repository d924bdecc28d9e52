#include "puzzle/puzzle.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day17 {

extern const About kAbout{
    .title = "Chronospatial Computer",
    .summary =
        "Run a program of 3-bit numbers on a machine with three registers. Then find the lowest "
        "value of register A that makes the program print itself.",
    .trickyCases = {
        {"Literal, not combo", "The operand of bxl is a plain number, even from 4 to 6.",
         "Register A: 83\nRegister B: 0\nRegister C: 0\n\nProgram: 2,4,1,5,5,5,0,3,3,0\n"},
        {"Past 32 bits", "An XOR on 32-bit numbers turns negative here.",
         "Register A: 281474976710645\nRegister B: 0\nRegister C: 0\n\n"
         "Program: 7,1,2,4,4,0,5,5,0,3,3,0\n"},
        {"Two bits a round", "Not every program drops a whole octal digit each round.",
         "Register A: 1999\nRegister B: 0\nRegister C: 0\n\nProgram: 0,2,2,4,5,5,3,0\n"},
        {"Never halts", "A never changes, so the loop never ends.",
         "Register A: 5\nRegister B: 0\nRegister C: 0\n\nProgram: 1,3,5,5,3,0\n"},
    }};

Fit judgeFit(std::string_view text) {
  parse(text);
  return Fit::kTypical;
}

}  // namespace puzzlescope::y2024::day17
