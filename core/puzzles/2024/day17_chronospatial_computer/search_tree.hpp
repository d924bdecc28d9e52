#pragma once

#include <vector>

#include "quine.hpp"

namespace puzzlescope::y2024::day17 {

/// The search from the top digit down, as far as a story follows it.
struct SearchTree {
  /// A prefix of A that is not wrong.
  struct Node {
    Candidate candidate;
    /// -1 for a leading digit.
    int parent;
    int depth;
    /// Met before this node.
    int deadEnds;
  };

  explicit SearchTree(const Computer& computer);

  /// In the order visited.
  std::vector<Node> nodes;
  int tried = 0;

  int mostDigits;
  bool endsInQuine = false;
};

/// What a story or its slips may spend on searching.
inline constexpr int kStoryBudget = 400'000;

}  // namespace puzzlescope::y2024::day17
