#include "puzzle/puzzle.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day16 {

extern const About kAbout{
    .title = "Aunt Sue",
    .summary =
        "A machine prints ten readings from a gift, and you remember a few counts for each aunt. "
        "Find the one who fits the readings, then the one who fits when four of them are bounds.",
    .settings = {kReadings.data(), &kReadings[1], &kReadings[2], &kReadings[3], &kReadings[4],
                 &kReadings[5], &kReadings[6], &kReadings[7], &kReadings[8], &kReadings[9]},
    .trickyCases = {
        {"Zero is a count", "A remembered 0 can clash; a forgotten count cannot.",
         "Sue 1: cars: 0, trees: 3\nSue 2: trees: 3\nSue 3: trees: 4\n"},
        {"Strict bounds", "In part 2 the reading itself no longer fits.",
         "Sue 1: cats: 7, goldfish: 5\nSue 2: cats: 8, goldfish: 4\n"},
        {"Two digits", "10 is not 1, and as text it sorts below 7.",
         "Sue 1: perfumes: 10\nSue 2: cats: 10\nSue 3: cats: 7\n"},
    }};

Fit judgeFit(std::string_view text) {
  parse(text);
  return Fit::kTypical;
}

}  // namespace puzzlescope::y2015::day16
