#include "puzzle/sample.hpp"

#include "text/bytes.hpp"

namespace puzzlescope::y2015::day23 {

// Two stretches build a number in a, one for each part, and a loop counts its Collatz steps. That
// leaves a at 1, so each further round builds a new number from there.
void writeSample(Sample& sample) {
  const auto buildNumber = [&](int triples) {
    Text lines;
    for (; triples > 0; --triples) {
      for (int ones = sample.random.below(3); ones > 0; --ones) lines("inc a\n");
      lines("tpl a\n");
    }
    lines("inc a\n");
    return lines;
  };
  const Text first = buildNumber(9);
  sample.write("jio a, +{}\n{}", countLines(first) + 2, first);
  for (int round = 0; round < sample.scale; ++round) {
    const Text second = buildNumber(11);
    if (round == 0) sample.write("jmp +{}\n", countLines(second) + 1);
    sample.write("{}jio a, +8\ninc b\njie a, +4\ntpl a\ninc a\njmp +2\nhlf a\njmp -7\n", second);
  }
}

}  // namespace puzzlescope::y2015::day23
