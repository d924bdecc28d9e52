#include "puzzle/sample.hpp"

namespace puzzlescope::y2024::day21 {

void writeSample(Sample& sample) {
  for (int line = 0; line < 5 * sample.scale; ++line) {
    // As in real codes, each digit is on another row than the one before.
    static constexpr std::array<std::string_view, 4> kRows{"0", "123", "456", "789"};
    int row = 0;
    for (int digit = 0; digit < 3; ++digit) {
      row = (row + sample.random.between(1, 3)) % 4;
      sample.write("{}", sample.random.pick(kRows[row]));
    }
    sample.write("A\n");
  }
}

}  // namespace puzzlescope::y2024::day21
