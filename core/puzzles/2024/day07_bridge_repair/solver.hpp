#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "math/key_index.hpp"
#include "math/lists.hpp"
#include "puzzle/budget.hpp"

namespace puzzlescope::y2024::day07 {

inline constexpr int kEquationTable = 0;

struct Equation {
  std::int64_t target;
  std::span<const std::int64_t> terms;
};

class Equations {
 public:
  explicit Equations(std::string_view text);

  int size() const { return length(starts_) - 1; }
  Equation operator[](int row) const {
    return {numbers_[starts_[row]],
            {numbers_.data() + starts_[row] + 1, numbers_.data() + starts_[row + 1]}};
  }
  void answer(Job& job) const;

 private:
  std::vector<std::int64_t> numbers_;
  std::vector<int> starts_;
};

enum Operator { kAdd, kMultiply, kJoin };

/// The search back from a target, for numbers of any size.
class Undoing {
 public:
  /// What is left to make once the last `depth` terms are undone.
  struct Node {
    /// kAnything once a product with 0 has given 0.
    std::int64_t value;
    int parent;
    int depth;
    Operator undone;
    bool hasJoined;
  };
  static constexpr std::int64_t kAnything = -1;
  static constexpr int kGaveUp = -1;

  /// The first part, up to `lastPart`, whose operators make the equation true; 0 for neither.
  int search(Equation equation, int lastPart = 2);

  /// Of the last search, by depth.
  std::vector<Node> nodes;
  /// The node that equals the first term, or -1.
  int winner = -1;
  Budget budget{250'000'000};

 private:
  void add(int parent, Operator undone, std::int64_t value);

  NumberIndex seen_;
  int levelStart_ = 0;
};

}  // namespace puzzlescope::y2024::day07
