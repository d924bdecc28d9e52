#include "puzzle/slips.hpp"

#include "grammar.hpp"
#include "math/key_index.hpp"
#include "math/lists.hpp"
#include "replacements.hpp"
#include "text/bytes.hpp"

namespace puzzlescope::y2015::day19 {
namespace {

void addReplacementSlips(const Machine& machine, Slips& slips) {
  const std::vector<Replacement> rows = listReplacements(machine);
  const auto isNew = [&](int row) { return rows[row].twin < 0; };
  if (rows.empty()) return;
  slips.addSum("Every replacement is counted. Those that give the same molecule count once.",
               kReplacementTable, length(rows), isNew, [](int) { return 1; });

  const auto addKeeping = [&](const char* description, FunctionRef<bool(int rule)> keeps) {
    std::vector<int> isCounted(rows.size());
    slips.addSum(description, kReplacementTable, length(rows), isNew, [&](int row) {
      return keeps(rows[row].rule) && isCounted[isNew(row) ? row : rows[row].twin]++ == 0;
    });
  };
  std::vector<int> uses(machine.rules.size());
  addKeeping("Each rule is applied only where it first matches. Try every place.",
             [&](int rule) { return uses[rule]++ == 0; });
  NameIndex leftSides;
  std::vector<int> lastRule(machine.rules.size());
  for (int rule = 0; rule < length(machine.rules); ++rule)
    lastRule[leftSides.add(machine.rules[rule].from)] = rule;
  addKeeping("A map keeps only the last rule for each left side. One side can have several.",
             [&](int rule) { return lastRule[leftSides.find(machine.rules[rule].from)] == rule; });
}

}  // namespace

void findSlips(const Job& job, int part, Slips& slips) {
  const Machine machine = parse(job.text);
  if (part == 1) {
    addReplacementSlips(machine, slips);
    return;
  }
  const Grammar grammar(machine);
  if (!grammar.isContextFree) return;
  const int counted = grammar.weigh(grammar.molecule()) - 1;
  slips
      .add("The counting formula is used, but these rules do not each add exactly one atom.",
           counted)
      .atRow(kStepTable, 0);
  slips
      .add("Letters are counted in place of atoms. An atom such as Ca is one, not two.",
           counted + length(machine.molecule) - length(grammar.molecule()))
      .atRow(kStepTable, 0);
  slips
      .add("Each Y is taken off once. It brings another atom for free, so take off two.",
           counted + countByte(machine.molecule, 'Y'))
      .atRow(kStepTable, 0);
}

}  // namespace puzzlescope::y2015::day19
