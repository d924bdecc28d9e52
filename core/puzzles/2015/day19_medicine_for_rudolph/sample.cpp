// Atom 3i + j is an arrow from point i to point j, and a rule cuts an arrow into a path with the
// same ends. Such paths join up again in any order, so there is always a way back to e.

#include "puzzle/sample.hpp"

namespace puzzlescope::y2015::day19 {
namespace {

constexpr std::array kAtomNames{"Ba", "Co", "K", "Li", "Na", "S", "U", "W", "Zn", "Rn", "Y", "Ar"};
enum { kArrows = 9, kOpening = kArrows, kComma, kClosing };
constexpr int kRulesPerAtom = 4;

/// Pushes the right side of one of an arrow's rules, last atom first.
void expand(int arrow, int choice, std::vector<int>& atoms) {
  const int from = arrow / 3;
  const int to = arrow % 3;
  if (choice < 3) {
    atoms.push_back(choice * 3 + to);
    atoms.push_back(from * 3 + choice);
    return;
  }
  atoms.push_back(kClosing);
  if (to == 2) {
    atoms.push_back(4);
    atoms.push_back(kComma);
  }
  for (const int atom : {to * 4, int{kOpening}, from * 3 + (to + 1) % 3}) atoms.push_back(atom);
}

}  // namespace

void writeSample(Sample& sample) {
  const std::vector<int> names = sample.random.permutation(kArrows);
  const auto write = [&](int atom) {
    sample.write(kAtomNames[atom < kArrows ? names[atom] : atom]);
  };
  std::vector<int> atoms;
  for (int rule = 0; rule < kArrows * kRulesPerAtom; ++rule) {
    write(rule / kRulesPerAtom);
    sample.write(" => ");
    for (expand(rule / kRulesPerAtom, rule % kRulesPerAtom, atoms); !atoms.empty();
         atoms.pop_back())
      write(atoms.back());
    sample.write("\n");
  }
  for (int arrow = 0; arrow < 3; ++arrow) sample.write("e => H{}\n", kAtomNames[names[arrow]]);

  // Each waiting atom has a share of the steps to spend.
  sample.write("\nH");
  atoms.push_back(sample.random.below(3));
  std::vector<int> shares{sample.random.between(190, 215) * sample.scale};
  while (!atoms.empty()) {
    const int atom = atoms.back();
    int share = shares.back();
    atoms.pop_back();
    shares.pop_back();
    if (share-- == 0) {
      write(atom);
      continue;
    }
    expand(atom, sample.random.percent(16) ? 3 : sample.random.below(3), atoms);
    while (shares.size() < atoms.size()) {
      const bool isLast = shares.size() + 1 == atoms.size();
      const int given = atoms[shares.size()] >= kArrows ? 0
                        : isLast                        ? share
                                                        : sample.random.below(share + 1);
      shares.push_back(given);
      share -= given;
    }
  }
  sample.write("\n");
}

}  // namespace puzzlescope::y2015::day19
