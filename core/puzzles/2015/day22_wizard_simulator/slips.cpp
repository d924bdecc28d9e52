#include "puzzle/slips.hpp"

#include "fight.hpp"
#include "math/lists.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day22 {
namespace {

/// By Flaw, from the first real one. The last three need hard mode.
constexpr std::array kFlawDescriptions{
    "Effects act only on the player's turn. They act, and count down, on the boss's turn too.",
    "An effect cannot be recast on the turn it ends. The rules allow that.",
    "A spell is cast without the mana for it. Mana may never drop below zero.",
    "Hard mode takes a hit point on both turns. It takes one only on the player's.",
    "The player fights on after hard mode takes the last hit point. Check for death right there.",
    "Effects act before the hard-mode loss. The loss comes first, and can kill before Poison does.",
};

int firstDifference(const Fight& right, const Fight& wrong) {
  const int last = std::min(length(right.turns), length(wrong.turns)) - 1;
  for (int turn = 0; turn < last; ++turn) {
    const Duel& a = right.turns[turn].after;
    const Duel& b = wrong.turns[turn].after;
    if (a.hitPoints != b.hitPoints || a.mana != b.mana || a.boss != b.boss) return turn;
  }
  return last;
}

}  // namespace

void findSlips(const Job& job, int part, Slips& slips) {
  const Boss boss = parse(job.text);
  const Rules rules(boss, job.settings, part == 2);
  const std::vector<int> spells = findCheapestWin(rules, kMostPositions).spells;
  const Fight best(rules, spells);
  for (int flaw = 1; flaw <= 3 * part; ++flaw) {
    const Rules flawed(boss, job.settings, part == 2, static_cast<Flaw>(flaw));
    const Plan plan = findCheapestWin(flawed, kMostPositions / 10);
    if (plan.kind != Outcome::kAnswer) continue;
    // Where the misreading first changes the best fight, or else where the two fights part ways.
    const Fight replayed(flawed, spells);
    int turn = firstDifference(best, replayed);
    if (replayed.isWon() && turn == length(best.turns) - 1) {
      turn = firstDifference(best, Fight(flawed, plan.spells));
    }
    slips.add(kFlawDescriptions[flaw - 1], plan.spent).atRow(part - 1, turn).atStep(part - 1, turn);
  }
}

}  // namespace puzzlescope::y2015::day22
