#include "puzzle/sample.hpp"

#include "solver.hpp"

namespace puzzlescope::y2015::day16 {

void writeSample(Sample& sample) {
  const int aunts = 500 * sample.scale;
  const std::vector<int> senders = sample.random.permutation(aunts);
  for (int aunt = 0; aunt < aunts;) {
    const std::vector<int> compounds = sample.random.permutation(kCompounds);
    Text facts;
    std::array<bool, 2> fits{true, true};
    for (int i = 0; i < 3; ++i) {
      const Setting& setting = kReadings[compounds[i]];
      const int count = sample.random.below(11);
      facts(i == 0 ? "{}: {}" : ", {}: {}", setting.key, count);
      for (const int part : {1, 2}) {
        fits[part - 1] &=
            holds(count, relation(part, compounds[i]), static_cast<int>(setting.fallback));
      }
    }
    if (fits[0] != (aunt == senders[0]) || fits[1] != (aunt == senders[1])) continue;
    sample.write("Sue {}: {}\n", ++aunt, facts);
  }
}

}  // namespace puzzlescope::y2015::day16
