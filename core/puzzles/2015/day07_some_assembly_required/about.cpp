#include "puzzle/puzzle.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day07 {

extern const About kAbout{
    .title = "Some Assembly Required",
    .summary =
        "Work out the 16-bit signal that a jumble of bitwise gates sends to one wire. Then feed "
        "that signal into another wire, and work it out again.",
    .settings = {&kReadWire, &kOverriddenWire},
    .trickyCases = {
        {"Out of order", "A gate may be listed before its inputs.",
         "c OR b -> a\nb LSHIFT 3 -> c\n9 -> b\n"},
        {"Sixteen bits", "NOT and LSHIFT stay within 16 bits.",
         "40000 -> b\nb LSHIFT 2 -> c\nNOT c -> d\nd RSHIFT 4 -> a\n"},
        {"Numbers and zeros", "Either input may be a number, and 0 is a signal like any other.",
         "6 -> b\n1 AND b -> c\nc OR 16 -> d\nd RSHIFT c -> a\n"},
        {"A loop", "Gates that wait for each other never get a signal.",
         "1 -> b\nb AND d -> c\nNOT c -> d\nd -> a\n"},
    }};

Fit judgeFit(std::string_view text) {
  parse(text);
  return Fit::kTypical;
}

}  // namespace puzzlescope::y2015::day07
