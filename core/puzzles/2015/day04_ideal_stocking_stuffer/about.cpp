#include "puzzle/puzzle.hpp"
#include "solver.hpp"
#include "text/scanner.hpp"

namespace puzzlescope::y2015::day04 {

extern const About kAbout{
    .title = "The Ideal Stocking Stuffer",
    .summary =
        "Put a number after a secret key and take the MD5 hash. Find the lowest number whose hash "
        "starts with five zeros in hexadecimal, then with six.",
    .settings = {&kFirstZeros, &kSecondZeros},
    .trickyCases = {
        {"Few zeros", "A short search. An odd count of zeros ends in the middle of a byte.",
         "tinsel\n", "zeros1=1 zeros2=3"},
        {"One coin for both", "A hash with more zeros than asked for still counts.", "raisin\n",
         "zeros1=2 zeros2=3"},
        {"Long key", "Key and number spill into a second MD5 block.",
         "akeysolongthatitleavesnoroomforthelengthinthefirstblock\n", "zeros1=2 zeros2=4"},
    }};

Fit judgeFit(std::string_view text) {
  // Any line is a key, but only a lone word looks like one.
  Scanner scanner(text);
  const std::size_t letters = scanner.word(kLowercase, "a lowercase word").size();
  scanner.expect('\n');
  scanner.expectEnd();
  return letters == 8 ? Fit::kLikely : Fit::kPossible;
}

}  // namespace puzzlescope::y2015::day04
