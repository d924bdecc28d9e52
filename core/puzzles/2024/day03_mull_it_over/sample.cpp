#include "puzzle/sample.hpp"

namespace puzzlescope::y2024::day03 {

void writeSample(Sample& sample) {
  static constexpr std::array kDecoys{"who", "what", "when", "where",
                                      "why", "how",  "from", "select"};
  constexpr std::string_view kJunk = "!@#$%^&*()[]{}<>+-~/?:;,' ";
  Random& random = sample.random;
  for (int line = 0; line < 6 * sample.scale; ++line) {
    for (int left = 130; left > 0; --left) {
      for (int junk = random.below(11); junk > 0; --junk) {
        if (random.percent(25)) sample.write("{}()", kDecoys[random.below(8)]);
        if (random.percent(90)) sample.writeRandom(1, kJunk);
      }
      if (random.percent(8)) sample.write(random.percent(50) ? "do()" : "don't()");
      const int first = random.between(1, 999);
      const int second = random.between(1, 999);
      const char close = left > 1 && random.percent(7) ? random.pick("]>*!?") : ')';
      sample.write(random.percent(97) ? "mul({},{}{}" : "mul[{},{}{}", first, second, close);
    }
    sample.write("\n");
  }
}

}  // namespace puzzlescope::y2024::day03
