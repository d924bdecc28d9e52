#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day07 {

void Undoing::add(int parent, Operator undone, std::int64_t value) {
  // Merging equal branches keeps long equations in hand. Narrow levels are not worth the cost.
  constexpr int kNarrow = 16;
  const bool hasJoined = nodes[parent].hasJoined || undone == kJoin;
  if (length(nodes) - levelStart_ >= kNarrow && value != kAnything) {
    const int known = seen_.size();
    budget.spend(3);
    if (seen_.add(static_cast<std::uint64_t>(value) * 2 + (hasJoined ? 1 : 0)) < known) return;
  }
  nodes.push_back({value, parent, nodes[parent].depth + 1, undone, hasJoined});
}

int Undoing::search(Equation equation, int lastPart) {
  constexpr int kMostNodes = 2'000'000;
  nodes.clear();
  nodes.push_back({equation.target, -1, 0, kAdd, false});
  winner = -1;
  levelStart_ = 0;
  for (int index = 0; index < length(nodes); ++index) {
    if (!budget.spend() || length(nodes) > kMostNodes) return kGaveUp;
    if (index == levelStart_) {
      levelStart_ = length(nodes);
      if (seen_.size() > 0) seen_ = NumberIndex();
    }
    const Node node = nodes[index];
    const int place = length(equation.terms) - 1 - node.depth;
    const std::int64_t term = equation.terms[place];
    if (place == 0) {
      const bool made = node.value == term || node.value == kAnything;
      if (made && (winner < 0 || nodes[winner].hasJoined)) winner = index;
    } else if (node.value == kAnything) {
      add(index, kAdd, kAnything);
    } else if (node.value == 0 && term == 0) {
      add(index, kMultiply, kAnything);
    } else {
      if (term > 0 && node.value % term == 0) add(index, kMultiply, node.value / term);
      if (node.value < term) continue;
      add(index, kAdd, node.value - term);
      std::uint64_t shift = 10;
      while (shift <= static_cast<std::uint64_t>(term)) shift *= 10;
      const auto rest = static_cast<std::uint64_t>(node.value - term);
      if (lastPart == 2 && rest % shift == 0) {
        add(index, kJoin, static_cast<std::int64_t>(rest / shift));
      }
    }
  }
  return winner < 0 ? 0 : nodes[winner].hasJoined ? 2 : 1;
}

void Equations::answer(Job& job) const {
  for (const int part : {1, 2}) {
    if (!job.wants(part)) continue;
    Undoing undoing;
    Int128 sum = 0;
    int found = 0;
    for (int row = 0; row < size() && found != Undoing::kGaveUp; ++row) {
      found = undoing.search((*this)[row], part);
      if (found > 0) sum += (*this)[row].target;
    }
    if (found == Undoing::kGaveUp) {
      job.overBudget(part);
    } else {
      job.answer(part, sum);
    }
  }
}

}  // namespace puzzlescope::y2024::day07
