#include "puzzle/slips.hpp"

#include "math/lists.hpp"
#include "puzzle/budget.hpp"
#include "puzzle/job.hpp"
#include "trials.hpp"

namespace puzzlescope::y2024::day06 {
namespace {

constexpr const char* kHasty =
    "The guard turns and steps in one go. After a turn, look again: the way may still be blocked.";

/// Visits each step of a walk, with the cell entered and the leg.
void forEachStep(const Walk& walk, FunctionRef<void(Pose entry, int leg)> visit) {
  for (int leg = 0; leg < walk.legs(); ++leg) {
    const auto [from, heading] = walk.corners[leg];
    for (int step = 1; step <= walk.lengthOf(leg); ++step) {
      visit({from + kSteps[heading] * step, heading}, leg);
    }
  }
}

void addWalkSlips(const Lab& lab, Slips& slips) {
  Walker walker(lab.map);
  for (const bool hasty : {false, true}) {
    const Walk& walk = walker.walk(lab.guard, Walker::kNowhere, hasty);
    Grid<char> seen(lab.map, 0);
    seen[lab.guard.cell] = 1;
    int steps = 0;
    int cells = 1;
    int firstWrong = -1;
    forEachStep(walk, [&](Pose entry, int leg) {
      const bool strays = hasty ? lab.map[entry.cell] == '#' : seen[entry.cell] != 0;
      if (strays && firstWrong < 0) firstWrong = leg;
      ++steps;
      cells += 1 - seen[entry.cell];
      seen[entry.cell] = 1;
    });
    if (walk.loopStart >= 0) continue;
    slips
        .add(hasty ? kHasty : "Cells are counted on every visit. Count each cell once.",
             hasty ? cells : steps + 1)
        .atRow(kLegTable, firstWrong);
  }
}

/// Models a program that has part 1 right, and so makes the same trials.
void addHastyTrials(const Lab& lab, const Patrol& patrol, Trials& trials, Slips& slips) {
  Walker walker(lab.map);
  Budget budget(200'000'000);
  int traps = 0;
  int firstWrong = -1;
  for (int trial = 0; trial < patrol.size(); ++trial) {
    const Pose entry = patrol.entry(trial);
    const Walk& walk = walker.walkFrom(entry, true);
    if (!budget.spend(walk.work())) return;
    const bool loops = walk.loopStart >= 0;
    traps += loops ? 1 : 0;
    if (firstWrong < 0 && loops != trials.traps(entry)) firstWrong = trial;
  }
  slips.add(kHasty, traps).atRow(kTrialTable, firstWrong);
}

void addTrialSlips(const Lab& lab, Slips& slips) {
  const Patrol patrol(lab);
  if (!patrol.leaves) return;
  Trials trials(patrol);
  // By cell: its trial, and whether it has been counted.
  Grid<int> trialOf(lab.map, -1);
  Grid<char> counted(lab.map, 0);
  int traps = 0;
  for (int trial = 0; trial < patrol.size(); ++trial) {
    const Pose entry = patrol.entry(trial);
    trialOf[entry.cell] = trial;
    counted[entry.cell] = trials.traps(entry) ? 1 : 0;
    traps += counted[entry.cell];
  }
  Walker walker(lab.map);
  int lateTraps = traps;
  int firstLate = -1;
  forEachStep(walker.walk(lab.guard), [&](Pose entry, int /*leg*/) {
    if (trialOf[entry.cell] < 0 || counted[entry.cell] != 0 || !trials.traps(entry)) return;
    counted[entry.cell] = 1;
    if (lateTraps++ == traps) firstLate = trialOf[entry.cell];
  });
  slips
      .add(
          "An obstruction is dropped ahead of the guard on a cell walked earlier. It stands from "
          "the outset, so it would have stopped that first visit.",
          lateTraps)
      .atRow(kTrialTable, firstLate);
  if (walker.walk(lab.guard, lab.guard.cell).loopStart >= 0) {
    slips.add("An obstruction on the guard's start is counted. None may go there.", traps + 1)
        .atStep(kWalkChapter, 0);
  }
  addHastyTrials(lab, patrol, trials, slips);
}

}  // namespace

void findSlips(const Job& job, int part, Slips& slips) {
  (part == 1 ? addWalkSlips : addTrialSlips)(parse(job.text), slips);
}

}  // namespace puzzlescope::y2024::day06
