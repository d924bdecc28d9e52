#include "puzzle/slips.hpp"

#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day06 {

void findSlips(const Job& job, int part, Slips& slips) {
  const std::vector<Instruction> right = parse(job.text);
  std::vector<Instruction> wrong = parse(job.text);
  // Points at the first instruction of the kind that is misread.
  const auto add = [&](const char* description, std::int64_t answer, Action misread) {
    int row = 0;
    while (row + 1 < length(right) && right[row].action != misread) ++row;
    slips.add(description, answer).atRow(0, row).atStep(part - 1, row);
  };

  // Without them, a rectangle of one row or column is empty.
  int kept = 0;
  for (const auto& [action, from, to] : right) {
    wrong[kept] = {action, from, to - Point{1, 1}};
    if (wrong[kept].area() > 0) ++kept;
  }
  add("The far row and column of each rectangle are left out. Both corners are included.",
      follow(std::span(wrong).first(kept))[part - 1], right[0].action);

  for (int i = 0; i < length(right); ++i) {
    wrong[i] = right[i];
    if (wrong[i].action == kToggle) wrong[i].action = kTurnOn;
  }
  add(part == 1 ? "Toggling only turns lights on. It also turns lit ones off."
                : "Toggling adds 1 to the brightness. It adds 2.",
      follow(wrong)[part - 1], kToggle);

  if (part == 1) return;
  std::int64_t unbounded = 0;
  for (const Instruction& instruction : right) {
    unbounded += std::int64_t{instruction.area()} * kBrightening[instruction.action];
  }
  add("Brightness goes below zero. Turning off a dark light leaves it at zero.", unbounded,
      kTurnOff);
}

}  // namespace puzzlescope::y2015::day06
