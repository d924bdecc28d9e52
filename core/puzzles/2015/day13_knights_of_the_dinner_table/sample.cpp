#include "puzzle/sample.hpp"

#include <bit>

namespace puzzlescope::y2015::day13 {

void writeSample(Sample& sample) {
  static constexpr std::array kGuests{"Amara", "Bruno", "Cleo", "Dev",  "Elsa", "Farid", "Greta",
                                      "Hugo",  "Ines",  "Jun",  "Kofi", "Lena", "Milo",  "Nia"};
  // Each further guest doubles the work.
  const int count = 7 + std::bit_width(static_cast<unsigned>(sample.scale));
  for (int pair = 0; pair < count * count; ++pair) {
    if (pair / count == pair % count) continue;
    const char* const verb = sample.random.percent(50) ? "gain" : "lose";
    sample.write("{} would {} {} happiness units by sitting next to {}.\n", kGuests[pair / count],
                 verb, sample.random.between(2, 99), kGuests[pair % count]);
  }
}

}  // namespace puzzlescope::y2015::day13
