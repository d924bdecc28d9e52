#include "puzzle/slips.hpp"

#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day12 {
namespace {

enum Flaw { kDropsSigns, kRedArrays, kRedKeys, kKeepsChildren, kFlawCount };

constexpr std::array kFlawDescriptions{
    "Minus signs are dropped. The pattern for a number needs one.",
    "Arrays that hold \"red\" are ignored too. Only objects are.",
    "A property named \"red\" makes its object red. Only a value does.",
    "A red object loses only its own numbers. Everything nested in it goes too."};

}  // namespace

void findSlips(const Job& job, int part, Slips& slips) {
  std::vector<Node> nodes;
  const Sums sums = addUp(job.text, &nodes);
  if (length(nodes) == kMostNodes) return;
  for (int flaw = 0; flaw < (part == 1 ? 1 : kFlawCount); ++flaw) {
    // By node: a bit for whether it is ignored by the rules, and one for whether by the slip.
    constexpr int kByRules = 1;
    constexpr int kBySlip = 2;
    std::vector<int> ignored(nodes.size());
    for (const Node& node : nodes) {
      if (flaw == kRedKeys && node.kind == Node::kRedKey) ignored[node.parent] = kBySlip;
    }
    std::int64_t sum = 0;
    int firstWrong = -1;
    for (int row = 0; row < length(nodes); ++row) {
      const Node& node = nodes[row];
      if (node.parent >= 0) ignored[row] |= ignored[node.parent];
      if (node.isContainer() && flaw == kKeepsChildren) ignored[row] &= kByRules;
      if (node.isRedObject() && part == 2) ignored[row] = kByRules | kBySlip;
      if (node.holdsRed && flaw == kRedArrays) ignored[row] |= kBySlip;
      if (node.kind != Node::kNumber) continue;
      const std::int64_t read = flaw == kDropsSigns && node.sum < 0 ? -node.sum : node.sum;
      const std::int64_t wrong = (ignored[row] & kBySlip) == 0 ? read : 0;
      sum += wrong;
      if (firstWrong < 0 && wrong != ((ignored[row] & kByRules) == 0 ? node.sum : 0))
        firstWrong = row;
    }
    slips.add(kFlawDescriptions[flaw], sums.written(sum)).atRow(0, firstWrong);
  }
}

}  // namespace puzzlescope::y2015::day12
