// Fix the amounts one ingredient at a time, and drop a partial recipe when even the best remaining
// ingredient for each property could not beat the best so far. The last two share what is left, so
// their recipes lie on a line. Along it the calories fix one point, and a product of positive
// linear terms has a single peak, which bisection finds.

#include "solver.hpp"

#include <algorithm>
#include <cmath>

#include "puzzle/job.hpp"
#include "text/scanner.hpp"

namespace puzzlescope::y2015::day15 {
namespace {

constexpr int kMostIngredients = 100;
constexpr int kLargestProperty = 100'000;
constexpr double kExactBelow = 0x1p52;

/// The lowest scored total.
double weakest(const Properties& totals) {
  return std::min(std::min(totals[0], totals[1]), std::min(totals[2], totals[3]));
}

/// Recipes that score 0 are ranked by their weakest total, which leads towards those that score.
bool isBetter(const Properties& one, const Properties& other) {
  const double score = roughScore(one);
  const double otherScore = roughScore(other);
  if (otherScore >= kExactBelow && score > 0) return product(one) > product(other);
  return score + otherScore == 0 ? weakest(one) > weakest(other) : score > otherScore;
}

class RecipeSearch {
 public:
  [[gnu::cold]] RecipeSearch(const Pantry& pantry, bool countsCalories, double calories)
      : ingredients_(pantry.ingredients),
        countsCalories_(countsCalories),
        calories_(calories),
        spoons_(pantry.size()) {
    const int last = pantry.size() - 1;
    most_[last] = ingredients_[last];
    leanest_[last] = ingredients_[last][kScored];
    for (int i = last - 1; i >= 0; --i) {
      for (int p = 0; p <= kScored; ++p)
        most_[i][p] = std::max(most_[i + 1][p], ingredients_[i][p]);
      leanest_[i] = std::min(leanest_[i + 1], ingredients_[i][kScored]);
    }
  }

  Recipe run(int teaspoons, int firstAmount, Budget& budget) {
    const int count = length(spoons_);
    const int first = firstAmount == kAnyAmount || count == 1 ? 0 : 1;
    spoons_[0] = first * firstAmount;
    // Before each ingredient: the totals so far, and the teaspoons left.
    std::array<Properties, kMostIngredients> totals;
    std::array<int, kMostIngredients> left;
    totals[first] = plus({}, ingredients_[0], spoons_[0]);
    left[first] = teaspoons - spoons_[0];
    if (count - first <= 2) {
      finish(first, totals[first], left[first]);
      return best_;
    }
    // Coarse passes find a good recipe cheaply, so that the full one can drop far more.
    for (int stride = teaspoons + 1; stride > 1;) {
      stride = (stride + 4) / 5;
      spoons_[first] = -stride;
      for (int i = first; i >= first;) {
        const int amount = nextPromising(i, totals[i], left[i], stride);
        if (!budget.spend((amount - spoons_[i]) / stride + kNodeCost)) break;
        spoons_[i] = amount;
        if (amount > left[i]) {
          --i;
          continue;
        }
        totals[i + 1] = plus(totals[i], ingredients_[i], amount);
        left[i + 1] = left[i] - amount;
        if (i + 3 == count) {
          finish(i + 1, totals[i + 1], left[i + 1]);
        } else {
          spoons_[++i] = -stride;
        }
      }
    }
    return best_;
  }

 private:
  static constexpr int kNodeCost = 20;

  /// The next amount of ingredient `i` that could lead to a better recipe, or more than `left`.
  int nextPromising(int i, const Properties& totals, int left, int stride) const {
    int amount = spoons_[i] + stride;
    // The weighed sum falls or rises steadily with the amount, so it cuts the range short at once.
    const double spare = weigh(totals) + left * heaviest_[i + 1] - enough_;
    const double loss = heaviest_[i + 1] - weigh(ingredients_[i]);
    if (spare < 0 && loss >= 0) return left + 1;
    const int most = loss * left > spare && loss > 0 ? static_cast<int>(spare / loss) : left;
    while (amount <= most && loss * amount > spare) amount += stride;
    const Properties& each = ingredients_[i];
    const Properties change = plus(each, most_[i + 1], -1);
    Properties hope = plus(plus(totals, most_[i + 1], left), change, amount);
    for (double before = 0; amount <= most; amount += stride, hope = plus(hope, change, stride)) {
      const double bound = roughScore(hope);
      if (bound <= toBeat_) {
        // The bound has a single peak too.
        if (bound < before * (1 - 1e-12)) return left + 1;
        before = bound;
        continue;
      }
      const double least =
          totals[kScored] + each[kScored] * amount + leanest_[i + 1] * (left - amount);
      if (!countsCalories_ || (least <= calories_ && calories_ <= hope[kScored])) return amount;
    }
    return left + 1;
  }

  /// Shares what is left between ingredient `i` and the last, which may be the same.
  [[gnu::noinline]] void finish(int i, const Properties& totals, int left) {
    const Properties start = plus(totals, ingredients_.back(), left);
    const Properties change = plus(ingredients_[i], ingredients_.back(), -1);
    int amount = 0;
    if (countsCalories_ && change[kScored] != 0) {
      const double exact = (calories_ - start[kScored]) / change[kScored];
      if (exact < 0 || exact > left || exact != std::floor(exact)) return;
      amount = static_cast<int>(exact);
    } else {
      if (countsCalories_ && start[kScored] != calories_) return;
      // The peak is seldom far from the last line's.
      for (int high = left, probes = 0; amount < high; ++probes) {
        const int middle =
            probes < 3 ? std::clamp(lastPeak_, amount, high - 1) : (amount + high) / 2;
        const Properties here = plus(start, change, middle);
        if (isBetter(plus(here, change, 1), here)) {
          amount = middle + 1;
        } else {
          high = middle;
        }
      }
      lastPeak_ = amount;
    }
    const Properties mix = plus(start, change, amount);
    const double rough = roughScore(mix);
    if (rough <= toBeat_) return;
    const Int128 score = rough > 0 ? product(mix) : 0;
    if (score <= best_.score) return;
    spoons_[i] = amount;
    spoons_.back() = left - amount;
    best_.score = score;
    best_.spoons = spoons_;
    toBeat_ = rough < kExactBelow ? rough : rough * (1 - 1e-12);
    if (rough > 0) weighAgainst(mix);
  }

  /// A product of four factors passes the best's only if their ratios to its own sum to over 4.
  [[gnu::cold]] void weighAgainst(const Properties& best) {
    for (int p = 0; p < kScored; ++p) weights_[p] = 1 / best[p];
    enough_ = kScored - 1e-5;
    double heaviest = weigh(ingredients_.back());
    for (int i = length(spoons_) - 1; i >= 0; --i)
      heaviest_[i] = heaviest = std::max(heaviest, weigh(ingredients_[i]));
  }

  double weigh(const Properties& totals) const {
    return (totals[0] * weights_[0] + totals[1] * weights_[1]) +
           (totals[2] * weights_[2] + totals[3] * weights_[3]);
  }

  const std::vector<Properties>& ingredients_;
  bool countsCalories_;
  double calories_;
  /// Among the ingredients from each on: the most of each property, and the fewest calories.
  std::array<Properties, kMostIngredients> most_;
  std::array<double, kMostIngredients> leanest_;
  std::vector<int> spoons_;
  std::array<double, kScored> weights_{};
  double enough_ = 0;
  /// Among the ingredients from each on, by `weigh`.
  std::array<double, kMostIngredients> heaviest_{};
  int lastPeak_ = 0;
  Recipe best_;
  /// No rough score up to this one is better than the best.
  double toBeat_ = -1;
};

}  // namespace

[[gnu::noinline]] Int128 product(const Properties& totals) {
  const auto whole = [&](int p) { return static_cast<std::int64_t>(totals[p]); };
  return static_cast<Int128>(whole(0) * whole(1)) * static_cast<Int128>(whole(2) * whole(3));
}

[[gnu::cold, gnu::noinline]] Pantry::Pantry(std::string_view text) {
  static constexpr CharSet kNameCharacters{" -9;-~"};
  Scanner in(text);
  while (!in.atEnd()) {
    if (size() == kMostIngredients) {
      fail(in.position(), "there may be at most {} ingredients", kMostIngredients);
    }
    names.push_back(in.word(kNameCharacters, "an ingredient's name"));
    Properties& properties = ingredients.emplace_back();
    for (int p = 0; p <= kScored; ++p) {
      in.expect(p == 0 ? ':' : ',');
      in.expect(' ');
      const char* const word = in.position();
      if (in.word(kLowercase, kPropertyNames[p]) != kPropertyNames[p])
        failExpecting(word, kPropertyNames[p]);
      in.expect(' ');
      properties[p] = in.smallInteger(kLargestProperty);
    }
    in.expect('\n');
  }
}

[[gnu::cold, gnu::noinline]] Properties Pantry::mix(const std::vector<int>& spoons) const {
  Properties totals{};
  for (int i = 0; i < length(spoons); ++i) totals = plus(totals, ingredients[i], spoons[i]);
  return totals;
}

[[gnu::noinline]] Recipe bestRecipe(const Pantry& pantry, const Settings& settings, int part,
                                    int firstAmount, Budget& budget) {
  return RecipeSearch(pantry, part == 2, settings.small(kCalories))
      .run(settings.small(kTeaspoons), firstAmount, budget);
}

[[gnu::cold]] void solve(Job& job) {
  const Pantry pantry(job.text);
  for (const int part : {1, 2}) {
    if (!job.wants(part)) continue;
    Budget budget(1'500'000'000, &job);
    const Int128 score = bestRecipe(pantry, job.settings, part, kAnyAmount, budget).score;
    if (budget.isSpent()) {
      job.overBudget(part);
    } else if (score < 0) {
      job.none(part, "No recipe has exactly {} calories.", job.settings[kCalories]);
    } else {
      job.answer(part, score);
    }
  }
}

}  // namespace puzzlescope::y2015::day15
