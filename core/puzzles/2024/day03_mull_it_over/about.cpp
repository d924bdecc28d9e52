#include "math/lists.hpp"
#include "puzzle/puzzle.hpp"
#include "solver.hpp"
#include "text/input_error.hpp"

namespace puzzlescope::y2024::day03 {

extern const About kAbout{
    .title = "Mull It Over",
    .summary =
        "Pick the intact multiplications out of garbled text and add them up. Then do it again, "
        "obeying the instructions that switch them off and on.",
    .trickyCases = {
        {"Off across lines", "A don't() still holds on the next line.",
         "mul(2,3)don't()\nmul(4,5)do()mul(6,7)\n"},
        {"Four digits", "A factor has at most three digits.", "mul(1234,2)mul(123,2)mul(3,1000)\n"},
        {"A false start", "A valid instruction may begin inside a broken one.",
         "mul(1,mul(2,3))mmul(4,5)mul(6mul(7,8)\n"},
        {"Off to the end", "The last don't() has no do() after it.",
         "do()mul(9,9)don't()don't()mul(5,5)\n"},
    }};

Fit judgeFit(std::string_view text) {
  for (int offset = 0; offset < length(text); ++offset) {
    if (startsWith(&text[offset], kMul) && readFactors(&text[offset] + 4).length > 0) {
      return Fit::kTypical;
    }
  }
  fail(text.data(), "the memory has no valid mul instruction");
}

}  // namespace puzzlescope::y2024::day03
