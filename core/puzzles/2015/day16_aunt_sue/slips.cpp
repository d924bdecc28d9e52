#include "puzzle/slips.hpp"

#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day16 {

void findSlips(const Job& job, int part, Slips& slips) {
  const std::vector<Aunt> aunts = parse(job.text);
  const Tape tape(job.settings);
  // Such a program may print any of the aunts that it accepts.
  const auto add = [&](const char* description, FunctionRef<bool(int, char, int)> accepts) {
    for (int row = 0, found = 0; row < length(aunts) && found < 50; ++row) {
      bool fits = true;
      for (int i = 0; i < kCompounds; ++i) {
        const int count = aunts[row].counts[i];
        fits = fits &&
               (count == Aunt::kForgotten || accepts(count, relation(part, i), tape.readings[i]));
      }
      if (!fits) continue;
      ++found;
      slips.add(description, aunts[row].number).atRow(kAuntTable, row);
    }
  };
  add("A count of 0 is taken as forgotten. It is a count like any other.",
      [](int count, char wanted, int reading) {
        return count == 0 || holds(count, wanted, reading);
      });
  add("Only the first digit of a count is read.", [](int count, char wanted, int reading) {
    while (count > 9) count /= 10;
    return holds(count, wanted, reading);
  });
  if (part == 1) return;
  add("A count equal to a bound is accepted. The four bounds are strict.",
      [](int count, char wanted, int reading) {
        return count == reading || holds(count, wanted, reading);
      });
  add("The bounds are the wrong way round. She has more cats and trees than the tape says.",
      [](int count, char wanted, int reading) { return holds(-count, wanted, -reading); });
}

}  // namespace puzzlescope::y2015::day16
