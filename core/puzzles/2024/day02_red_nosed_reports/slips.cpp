#include "puzzle/slips.hpp"

#include <cstdlib>

#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day02 {
namespace {

struct StepKinds {
  StepKinds(Levels levels, int gap) : steps(length(levels) - 1) {
    for (int i = 0; i < steps; ++i) {
      const std::int64_t step = levels[i + 1] - levels[i];
      if (std::abs(step) <= gap) ++(step == 0 ? flat : (step > 0 ? up : down));
    }
  }

  int steps;
  int up = 0;
  int down = 0;
  int flat = 0;
};

}  // namespace

void findSlips(const Job& job, int part, Slips& slips) {
  const Reports reports = parse(job.text);
  const int gap = job.settings.small(kGap);
  const auto add = [&](const char* description, FunctionRef<bool(StepKinds, Verdict)> passes) {
    slips.addSum(
        description, 0, reports.count(),
        [&](int i) { return Verdict(reports[i], gap).passes(part); },
        [&](int i) { return passes({reports[i], gap}, {reports[i], gap}); });
  };
  if (part == 1) {
    add("Equal neighbours pass. A step must be at least 1.",
        [](StepKinds s, Verdict) { return std::max(s.up, s.down) + s.flat == s.steps; });
    add("Only the size of each step is checked. All must go the same way.",
        [](StepKinds s, Verdict) { return s.up + s.down == s.steps; });
    return;
  }
  add("One bad step is forgiven. The level must be removed, and the new step over it checked.",
      [](StepKinds s, Verdict) { return std::max(s.up, s.down) + 1 >= s.steps; });
  add("Only the level at which a report fails is removed. An earlier one may be the culprit.",
      [](StepKinds, Verdict v) { return v.removed == v.fault; });
  add("Only the two levels of the bad step are tried. The first level can set a wrong direction.",
      [](StepKinds, Verdict v) { return v.passes(2) && v.removed >= v.fault - 1; });
}

}  // namespace puzzlescope::y2024::day02
