#include "puzzle/slips.hpp"

#include <algorithm>

#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day07 {

void findSlips(const Job& job, int part, Slips& slips) {
  Wiring wiring = parse(job.text);
  std::vector<Wire>& wires = wiring.wires;
  const std::vector<int> listed = listedWires(wires);
  const auto rowOf = [&](int wire) {
    return wires[wire].line == nullptr ? 0 : firstPassing(length(listed), [&](int row) {
      return wires[listed[row]].line >= wires[wire].line;
    });
  };
  const int read = wiring.find(job.settings.text(kReadWire));
  if (part == 2) {
    const int overridden = wiring.find(job.settings.text(kOverriddenWire));
    const int signal = Signals(wires).values[read];
    slips
        .add(
            "Signals from part 1 are kept, or the wire's own instruction undoes the override. "
            "Clear every wire, and replace that instruction.",
            signal)
        .atRow(0, rowOf(overridden));
    overrideWire(wires[overridden], signal);
  }
  const Signals right(wires);
  for (const bool hasty : {true, false}) {
    std::vector<int> values(wires.size());
    for (const int wire : right.order) values[wire] = std::max(wires[wire].gate - kFixed, 0);
    int firstWrong = -1;
    for (const int wire : hasty ? listed : right.order) {
      const auto [first, second] = wires[wire].inputs;
      if (first < 0) continue;
      values[wire] = unmaskedOutput(wires[wire].gate, values[first], values[second]);
      if (hasty) values[wire] &= kAllBits;
      if (firstWrong < 0 && values[wire] != right.values[wire]) firstWrong = wire;
    }
    if (firstWrong < 0) continue;
    slips
        .add(hasty ? "The instructions run once, as listed, with 0 for a wire not yet set. A gate "
                     "must wait for its inputs."
                   : "Signals are not cut to 16 bits after NOT and LSHIFT.",
             values[read])
        .atRow(0, rowOf(firstWrong));
  }
  slips
      .add("Signals are signed 16-bit numbers. They run from 0 to 65535.",
           static_cast<std::int16_t>(right.values[read]))
      .atRow(0, rowOf(read));
}

}  // namespace puzzlescope::y2015::day07
