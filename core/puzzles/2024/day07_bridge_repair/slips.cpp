#include "puzzle/slips.hpp"

#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day07 {

void findSlips(const Job& job, int part, Slips& slips) {
  const Equations equations(job.text);
  Undoing undoing;
  undoing.budget = Budget(5'000'000);
  // By row: the first part that makes it true, or 0.
  std::vector<int> parts;
  NumberIndex targets;
  std::vector<int> lastRows;
  for (int row = 0; row < equations.size(); ++row) {
    parts.push_back(undoing.search(equations[row], part));
    const int number = targets.add(equations[row].target);
    if (number == length(lastRows)) lastRows.push_back(row);
    lastRows[number] = row;
  }
  const auto add = [&](const char* description, FunctionRef<bool(int row)> counts) {
    Int128 sum = 0;
    int firstWrong = -1;
    for (int row = 0; row < equations.size(); ++row) {
      const bool counted = counts(row);
      if (undoing.budget.isSpent()) return;
      if (counted) sum += equations[row].target;
      if (firstWrong < 0 && counted != (parts[row] > 0)) firstWrong = row;
    }
    if (firstWrong >= 0) slips.add(description, sum).atRow(kEquationTable, firstWrong);
  };
  const auto someRunWorks = [&](int row, bool dropsLast) {
    Equation run = equations[row];
    while (parts[row] <= 0 && run.terms.size() > 1 && !undoing.budget.isSpent()) {
      run.terms = run.terms.subspan(dropsLast ? 0 : 1, run.terms.size() - 1);
      if (undoing.search(run, part) > 0) return true;
    }
    return parts[row] > 0;
  };
  add("Equations are keyed by target, so a repeated one replaces the first. Every line counts.",
      [&](int row) {
        return parts[row] > 0 && lastRows[targets.find(equations[row].target)] == row;
      });
  if (part == 2) {
    add("Only the equations that need a join are counted. Those of part 1 still count.",
        [&](int row) { return parts[row] == 2; });
  }
  add("The search stops as soon as it meets the target. Every term must be used.",
      [&](int row) { return someRunWorks(row, true); });
  add("The running value starts at 0, so multiplying drops leading terms. Start at the first term.",
      [&](int row) { return someRunWorks(row, false); });
}

}  // namespace puzzlescope::y2024::day07
