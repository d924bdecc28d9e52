#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "math/lists.hpp"
#include "puzzle/budget.hpp"

namespace puzzlescope::y2015::day24 {

inline constexpr int kMostPackages = 300;
inline constexpr int kHeaviestPackage = 1'000'000'000;

/// The story's table of a part's front groups.
constexpr int groupTable(int part) { return part - 1; }

/// The weights, lightest first.
std::vector<int> parse(std::string_view text);

/// Packages, by their rising positions among the weights.
using Group = std::vector<int>;

/// One part's search.
class Sleigh {
 public:
  static constexpr int kBudget = 500'000'000;

  /// Hears of a group and its entanglement, roughly. False stops the search.
  using Visit = FunctionRef<bool(const Group& group, double entanglement)>;

  Sleigh(const std::vector<int>& weights, int part);

  /// Groups of `size` packages that weigh one share, lightest packages first, once for each mix of
  /// weights. Those whose entanglement must pass `ceiling` are skipped.
  void forEachGroup(int size, Visit visit);
  /// Whether the packages outside `front`, which may be empty, can fill the other compartments.
  bool balances(const Group& front);
  /// The least entangled group of this size; empty when there is none.
  Group bestOfSize(int size, bool mustBalance);
  /// The part's answer; empty when there is none.
  Group bestFront();
  /// In decimal, however long.
  std::string entanglement(const Group& group) const;
  bool isLessEntangled(const Group& one, const Group& other) const;
  std::int64_t heaviest(int count) const { return sums_.back() - sums_[length(weights) - count]; }
  std::int64_t total() const { return sums_.back(); }

  const std::vector<int>& weights;
  int compartments;
  /// What each must weigh, or 0 when the total does not divide.
  std::int64_t share = 0;
  /// By package, after `balances` says yes: its compartment, the front being 0.
  std::vector<int> places;
  double ceiling = std::numeric_limits<double>::infinity();
  Budget budget{kBudget};

 private:
  double leastProduct(int lightest, int count, std::int64_t weight) const;

  /// Of the lightest 0, 1, 2… packages.
  std::vector<std::int64_t> sums_;
};

}  // namespace puzzlescope::y2015::day24
