#include "search_tree.hpp"

namespace puzzlescope::y2024::day17 {

SearchTree::SearchTree(const Computer& computer) {
  constexpr int kMostNodes = 1200;
  Budget budget(kStoryBudget);
  const QuineJudge judge(computer, budget);
  int digits = judge.fewestDigits();
  int deadEnds = 0;
  mostDigits = std::min(digits, kMostDigits);
  const auto visit = [&](const Candidate& candidate) {
    const Verdict verdict = judge(candidate);
    if (budget.isSpent() || length(nodes) == kMostNodes) return Next::kStop;
    ++tried;
    if (verdict == Verdict::kWrong) return Next::kSkip;
    const int depth = digits - 1 - candidate.open;
    int parent = length(nodes) - 1;
    if (parent >= 0 && nodes[parent].depth >= depth) ++deadEnds;
    while (parent >= 0 && nodes[parent].depth >= depth) parent = nodes[parent].parent;
    nodes.push_back({candidate, parent, depth, deadEnds});
    mostDigits = digits;
    endsInQuine = verdict == Verdict::kQuine && candidate.open == 0;
    return endsInQuine || verdict == Verdict::kUndefined ? Next::kStop : Next::kDescend;
  };
  while (digits <= judge.mostDigits() && walkDigits(digits, Direction::kFromTop, visit)) ++digits;
}

}  // namespace puzzlescope::y2024::day17
