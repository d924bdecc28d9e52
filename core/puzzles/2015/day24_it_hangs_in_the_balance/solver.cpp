// Try front groups of one package, then two, and so on. With the sum fixed, a product is least when
// its factors are most uneven, so picking light packages first finds good groups early, and gives a
// bound that drops nearly all the others. A group counts only once the rest is shown to split too.

#include "solver.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "math/key_index.hpp"
#include "puzzle/job.hpp"
#include "text/number_column.hpp"

namespace puzzlescope::y2015::day24 {
namespace {

/// Covers the rounding in a product of doubles.
constexpr double kSlack = 1 + 1e-9;

/// Remembers a package and the room before it, once they have failed to fill a compartment. That
/// makes a hopeless compartment cost its weight, not 2^n. Short searches are not worth it.
class DeadEnds {
 public:
  bool has(int package, std::int64_t room) const {
    return known_ && known_->find(room * kMostPackages + package) >= 0;
  }

  /// Of a step of the search, for a budget.
  int stepCost() const { return known_ ? 30 : 1; }

  void add(int package, std::int64_t room) {
    ++failures_;
    if (failures_ < 200 || failures_ > 2'000'000) return;
    if (!known_) known_.emplace();
    known_->add(room * kMostPackages + package);
  }

  void clear() {
    known_.reset();
    failures_ = 0;
    ++era;
  }

  int era = 0;

 private:
  std::optional<NumberIndex> known_;
  int failures_ = 0;
};

}  // namespace

[[gnu::cold, gnu::noinline]] std::vector<int> parse(std::string_view text) {
  std::vector<int> weights = parseColumn(text, 1, kHeaviestPackage, kMostPackages);
  for (int i = 1; i < length(weights); ++i) {
    for (int j = i; j > 0 && weights[j] < weights[j - 1]; --j)
      std::swap(weights[j], weights[j - 1]);
  }
  return weights;
}

[[gnu::cold, gnu::noinline]] Sleigh::Sleigh(const std::vector<int>& weights, int part)
    : weights(weights), compartments(part + 2), places(weights.size()), sums_(weights.size() + 1) {
  for (int i = 0; i < length(weights); ++i) sums_[i + 1] = sums_[i] + weights[i];
  if (total() % compartments == 0) share = total() / compartments;
}

/// Of `count` packages, none under `lightest`, that weigh `weight`: as many as can be are heaviest.
double Sleigh::leastProduct(int lightest, int count, std::int64_t weight) const {
  std::int64_t spare = weight - std::int64_t{lightest} * count;
  double product = 1;
#pragma clang loop vectorize(disable) unroll(disable)
  for (int i = length(weights) - 1; count > 0; --count, --i) {
    const std::int64_t extra = std::min<std::int64_t>(spare, weights[i] - lightest);
    spare -= extra;
    product *= static_cast<double>(lightest + extra);
  }
  return product;
}

[[gnu::noinline]] void Sleigh::forEachGroup(int size, Visit visit) {
  if (heaviest(size) < share) return;
  Group group(size);
  std::array<double, kMostPackages + 1> products;
  products[0] = 1;
  std::int64_t missing = share;
  const int count = length(weights);
  for (int depth = 0, next = 0;;) {
    const int left = size - depth;
    const std::int64_t least = missing - heaviest(left - 1);
    const int from = next;
    while (next < count && weights[next] < least) ++next;
    if (!budget.spend(next - from + left + 4)) return;
    if (next + left <= count && sums_[next + left] - sums_[next] <= missing &&
        products[depth] * leastProduct(weights[next], left, missing) <= ceiling) {
      group[depth] = next;
      products[depth + 1] = products[depth] * weights[next];
      if (left > 1) {
        missing -= weights[next++];
        ++depth;
        continue;
      }
      if (!visit(group, products[size])) return;
    }
    if (--depth < 0) return;
    next = group[depth];
    const int weight = weights[next];
    missing += weight;
    while (next < count && weights[next] == weight) ++next;
  }
}

// Compartments are filled one by one, each starting with the heaviest package that is left. What
// remains at the end is the last one's.
[[gnu::noinline]] bool Sleigh::balances(const Group& front) {
  if (weights.back() > share) return false;
  const int count = length(weights);
  const int unplaced = compartments - 1;
  std::ranges::fill(places, unplaced);
  for (const int package : front) places[package] = 0;
  struct Move {
    int package;
    int era;
  };
  std::array<Move, kMostPackages> moves;
  DeadEnds deadEnds;
  int compartment = front.empty() ? 0 : 1;
  std::int64_t room = share;
  for (int depth = 0, next = count - 1; compartment < unplaced;) {
    const int from = next;
    const auto fits = [&] {
      const bool repeats =
          next + 1 < count && weights[next + 1] == weights[next] && places[next + 1] == unplaced;
      return weights[next] <= room && places[next] == unplaced && !repeats &&
             !deadEnds.has(next, room);
    };
    while (next >= 0 && !fits()) --next;
    if (!budget.spend(from - next + 4 + deadEnds.stepCost())) return false;
    if (next >= 0 && sums_[next + 1] >= room) {
      moves[depth++] = {next, deadEnds.era};
      places[next] = compartment;
      room -= weights[next--];
      if (room > 0) continue;
      ++compartment;
      room = share;
      next = count - 1;
      deadEnds.clear();
      continue;
    }
    if (depth == 0) return false;
    const auto [package, era] = moves[--depth];
    if (room == share) {
      --compartment;
      room = 0;
      deadEnds.clear();
    }
    places[package] = unplaced;
    room += weights[package];
    if (era == deadEnds.era) deadEnds.add(package, room);
    next = room == share ? -1 : package - 1;
  }
  return true;
}

[[gnu::cold]] Group Sleigh::bestOfSize(int size, bool mustBalance) {
  Group best;
  ceiling = std::numeric_limits<double>::infinity();
  forEachGroup(size, [&](const Group& group, double product) {
    if (!best.empty() && product * kSlack * kSlack >= ceiling) {
      budget.spend(std::int64_t{20} * size * size);
      if (!isLessEntangled(group, best)) return true;
    }
    if (mustBalance && !balances(group)) return true;
    best = group;
    ceiling = product * kSlack;
    return true;
  });
  ceiling = std::numeric_limits<double>::infinity();
  return best;
}

[[gnu::cold]] Group Sleigh::bestFront() {
  Group best;
  if (!balances(best)) return best;
  for (int size = 1; best.empty() && !budget.isSpent(); ++size) best = bestOfSize(size, true);
  return best;
}

[[gnu::cold]] void solve(Job& job) {
  const std::vector<int> weights = parse(job.text);
  for (int part = 1; part <= 2; ++part) {
    if (!job.wants(part)) continue;
    Sleigh sleigh(weights, part);
    const Group front = sleigh.bestFront();
    if (sleigh.budget.isSpent()) {
      job.overBudget(part);
    } else if (front.empty()) {
      job.none(part,
               sleigh.share == 0 ? "The total weight, {}, does not divide by {}."
                                 : "The total weight is {}, but no {} groups share it equally.",
               sleigh.total(), sleigh.compartments);
    } else {
      job.answer(part, sleigh.entanglement(front));
    }
  }
}

}  // namespace puzzlescope::y2015::day24
