#include <algorithm>
#include <forward_list>

#include "grammar.hpp"
#include "math/key_index.hpp"
#include "math/lists.hpp"
#include "puzzle/budget.hpp"

namespace puzzlescope::y2015::day19 {
namespace {

/// In letters compared or copied.
constexpr std::int64_t kMostSearchWork = 600'000'000;
/// The work that a kept byte counts as, which bounds their memory.
constexpr int kByteWork = 5;

}  // namespace

[[gnu::cold, gnu::noinline]] void deriveBySearch(const Machine& machine, Derivation& derivation) {
  derivation.method = Derivation::kSearch;
  Budget budget(kMostSearchWork, machine.job);
  std::forward_list<std::string> storage;
  NameIndex molecules;
  molecules.add(machine.molecule);
  std::vector<int> parents{-1};
  std::vector<Step> steps(1);
  std::string smaller;
  for (int head = 0; head < molecules.size() && molecules.find("e") < 0; ++head) {
    const std::string_view molecule = molecules[head];
    for (int rule = 0; rule < length(machine.rules); ++rule) {
      const auto [from, to] = machine.rules[rule];
      for (int at = 0; at < length(molecule); ++at) {
        if (!budget.spend(length(to))) {
          derivation.kind = Outcome::kUndecided;
          return;
        }
        if (molecule[at] != to[0] || !molecule.substr(at).starts_with(to)) continue;
        smaller.clear();
        append(smaller, "{}{}{}", molecule.substr(0, at), from, molecule.substr(at + to.size()));
        budget.spend(length(smaller) + 30);
        if (molecules.find(smaller) >= 0) continue;
        budget.spend(std::int64_t{length(smaller) + 100} * kByteWork);
        molecules.add(storage.emplace_front(smaller));
        parents.push_back(head);
        steps.push_back({rule, at});
      }
    }
  }
  const int electron = molecules.find("e");
  if (electron < 0) return;
  derivation.kind = Outcome::kAnswer;
  for (int at = electron; at > 0; at = parents[at]) derivation.undone.push_back(steps[at]);
  std::ranges::reverse(derivation.undone);
}

}  // namespace puzzlescope::y2015::day19
