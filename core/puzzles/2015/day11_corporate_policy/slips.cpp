#include "puzzle/slips.hpp"

#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day11 {

void findSlips(const Job& job, int part, Slips& slips) {
  // By Flaw, from the first real one.
  static constexpr std::array kDescriptions{
      "The letters i, o and l are let through. They are banned everywhere.",
      "Three equal letters count as two pairs. Pairs may not overlap.",
      "The same pair counts twice. The two must be of different letters.",
      "A straight steps over a banned letter, as in ghj. Its letters must be neighbours.",
      "A straight wraps from z to a. Only counting wraps.",
  };
  const std::string_view old = part == 1 ? parse(job.text) : job.outcome(1).text;
  std::vector<Attempt> right;
  nextPassword(old, Flaw::kNone, &right);
  for (int index = 0; index < length(kDescriptions); ++index) {
    const auto flaw = static_cast<Flaw>(index + 1);
    std::vector<Attempt> wrong;
    const std::string password = nextPassword(old, flaw, &wrong);
    int step = 0;
    while (step + 1 < std::min(length(right), length(wrong)) && right[step] == wrong[step]) ++step;
    if (!password.empty())
      slips.add(kDescriptions[index], password).atRow(part - 1, step).atStep(part - 1, step);
    if (part == 1) continue;
    // The same mistake may already have spoilt part 1.
    const std::string first = nextPassword(parse(job.text), flaw);
    const std::string second = first.empty() || first == old ? "" : nextPassword(first, flaw);
    if (!second.empty() && second != password) slips.add(kDescriptions[index], second).atStep(0, 0);
  }
}

}  // namespace puzzlescope::y2015::day11
