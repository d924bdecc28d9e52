#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

namespace puzzlescope {

/// Disjoint sets of 0 to count − 1. A set's root is its lowest member.
class UnionFind {
 public:
  explicit UnionFind(int count) : parent_(count) { std::iota(parent_.begin(), parent_.end(), 0); }

  int root(int member) {
    while (parent_[member] != member) member = parent_[member] = parent_[parent_[member]];
    return member;
  }

  /// Whether the two were apart until now.
  bool join(int a, int b) {
    a = root(a);
    b = root(b);
    parent_[std::max(a, b)] = std::min(a, b);
    return a != b;
  }

 private:
  std::vector<int> parent_;
};

}  // namespace puzzlescope
