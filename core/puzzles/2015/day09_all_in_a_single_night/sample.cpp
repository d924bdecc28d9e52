#include "puzzle/sample.hpp"

#include <bit>

namespace puzzlescope::y2015::day09 {

void writeSample(Sample& sample) {
  static constexpr std::array kTowns{"Ashby",  "Brill",  "Corfe", "Dunmore", "Elgin",
                                     "Fowey",  "Goole",  "Hythe", "Ilkley",  "Jarrow",
                                     "Kendal", "Ludlow", "Mold",  "Nairn"};
  // Each further place doubles the work.
  const int count = 7 + std::bit_width(static_cast<unsigned>(sample.scale));
  for (int from = 0; from < count; ++from) {
    for (int to = from + 1; to < count; ++to) {
      sample.write("{} to {} = {}\n", kTowns[from], kTowns[to], sample.random.between(3, 150));
    }
  }
}

}  // namespace puzzlescope::y2015::day09
