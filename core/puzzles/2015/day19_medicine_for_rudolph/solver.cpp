// Part 1 counts different molecules without building any: see solver_replacements.cpp. Part 2 is
// a parse, by the cheapest method that the rules allow: see solver_derivation.cpp.

#include "solver.hpp"

#include "math/lists.hpp"
#include "text/scanner.hpp"

namespace puzzlescope::y2015::day19 {
namespace {

constexpr CharSet kSymbols{"a-zA-Z0-9"};

}  // namespace

[[gnu::cold, gnu::noinline]] Machine parse(std::string_view text) {
  Machine machine;
  machine.rules.reserve(64);
  Scanner scanner(text);
  while (!scanner.accept('\n')) {
    const std::string_view from = scanner.word(kSymbols, "a rule, or a blank line and a molecule");
    scanner.expect(" => ");
    machine.rules.push_back({from, scanner.word(kSymbols, "letters")});
    scanner.expect('\n');
  }
  machine.molecule = scanner.word(kSymbols, "a molecule");
  scanner.expect('\n');
  scanner.expectEnd();
  return machine;
}

[[gnu::cold]] void solve(Job& job) {
  Machine machine = parse(job.text);
  machine.job = &job;
  if (const int molecules = countMolecules(machine); molecules < 0) {
    job.overBudget(1);
  } else {
    job.answer(1, molecules);
  }
  if (!job.wants(2)) return;
  const Derivation derivation = derive(machine);
  if (derivation.kind == Outcome::kAnswer) {
    job.answer(2, length(derivation.undone));
  } else if (derivation.kind == Outcome::kNone) {
    job.none(2, "No replacements lead from e to this molecule.");
  } else {
    job.overBudget(2);
  }
}

}  // namespace puzzlescope::y2015::day19
