#include "puzzle/slips.hpp"

#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day18 {
namespace {

/// Lights times steps, beyond which the slips that need a light-by-light run are not tried.
constexpr std::int64_t kMostPlainWork = 20'000'000;

/// Adds a slip for a run that changes lights in place, or else wraps round the edges.
void addPlainRun(const TextGrid& grid, int steps, bool inPlace, const char* description,
                 Slips& slips) {
  // With a border of one light.
  const int stride = grid.width + 2;
  Grid<char> now({stride, grid.height + 2}, 0);
  for (int index = 0; index < grid.area(); ++index) {
    now[grid.pointAt(index) + Point{1, 1}] = grid[grid.pointAt(index)] == '#' ? 1 : 0;
  }
  Lights right(grid);
  int lit = right.count();
  int firstWrong = -1;
  for (int step = 1; step <= steps; ++step) {
    for (int y = 1; !inPlace && y <= grid.height; ++y) {
      now[{0, y}] = now[{grid.width, y}];
      now[{grid.width + 1, y}] = now[{1, y}];
    }
    for (int x = 0; !inPlace && x < stride; ++x) {
      now[{x, 0}] = now[{x, grid.height}];
      now[{x, grid.height + 1}] = now[{x, 1}];
    }
    const Grid<char> before = now;
    lit = 0;
    for (int y = 1; y <= grid.height; ++y) {
      const char* at = &(inPlace ? now : before)[{1, y}];
      char* const row = &now[{1, y}];
      for (int x = 0; x < grid.width; ++x, ++at) {
        const int around = at[-stride - 1] + at[-stride] + at[1 - stride] + at[-1] + at[1] +
                           at[stride - 1] + at[stride] + at[stride + 1];
        row[x] = (around | *at) == 3 ? 1 : 0;
        lit += row[x];
      }
    }
    if (firstWrong >= 0) continue;
    right.step(1);
    if (lit != right.count()) firstWrong = step;
  }
  slips.add(description, lit).atRow(kStepTable, firstWrong);
}

}  // namespace

void findSlips(const Job& job, int part, Slips& slips) {
  const TextGrid grid = parse(job.text);
  const int steps = job.settings.small(kStepCount);
  if (part == 1) {
    if (std::int64_t{steps} * grid.area() > kMostPlainWork) return;
    addPlainRun(
        grid, steps, true,
        "Lights are changed in place. Every light looks at the grid as it was before the step.",
        slips);
    addPlainRun(grid, steps, false,
                "The grid wraps round at its edges. Lights beyond an edge count as off.", slips);
    return;
  }
  Lights late(grid);
  Lights early(grid);
  for (int step = 0; step < steps; ++step) {
    late.step(2);
    early.lightCorners();
    early.step(1);
  }
  slips
      .add("The corners only come on after the first step. They are on from the start.",
           late.count())
      .atStep(1, 0);
  slips
      .add("The corners are lit before each step but not after the last. They never go off.",
           early.count())
      .atRow(kStepTable, steps);
}

}  // namespace puzzlescope::y2015::day18
