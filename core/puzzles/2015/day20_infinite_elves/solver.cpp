// Branch and bound over prime factors, in place of a walk along the street. An elf's kth house is
// k times its number, so house n gets n × Σ 1/k over the divisors k of n that are within an elf's
// visits. Call that sum n's richness. A multiple of n is at least as rich, so each n gives a house
// that surely reaches the target. A branch ends once the next primes that still fit below the best
// house so far could not make it rich enough.

#include "solver.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "text/scanner.hpp"

namespace puzzlescope::y2015::day20 {
namespace {

class HouseSearch {
 public:
  HouseSearch(std::int64_t wanted, int visits)
      : wanted_(static_cast<double>(wanted)), best_(wanted_), visits_(visits) {
    for (int k = 1; k <= visits; ++k) harmonic_[k] = harmonic_[k - 1] + 1.0 / k;
    divisors_[0] = {1, 1};
    primes_.reserve(32);
  }

  std::int64_t run() {
    if (visits_ == kEndless) {
      extend<false>(0, 1, 1, 1);
    } else {
      extend<true>(0, 1, 1, 1);
    }
    return static_cast<std::int64_t>(best_);
  }

 private:
  // Houses and sums are whole numbers far below 2^53, so doubles hold them exactly.
  struct Prime {
    double value;
    /// The most that its powers can multiply richness by or, with limited visits, add to it.
    double gain;
  };

  struct Divisor {
    int value;
    double inverse;
  };

  [[gnu::noinline]] void addPrime() {
    int next = primes_.empty() ? 2 : static_cast<int>(primes_.back().value) + 1;
    for (int factor = 2; factor * factor <= next;) {
      const bool divides = next % factor == 0;
      next += divides ? 1 : 0;
      factor = divides ? 2 : factor + 1;
    }
    primes_.push_back(
        {1.0 * next, visits_ == kEndless ? next / (next - 1.0) : harmonic_[visits_ / next] / next});
  }

  Prime prime(int index) {
    if (index == length(primes_)) addPrime();
    return primes_[index];
  }

  /// Whether primes from `index` on could make a multiple of `house` that beats the best.
  template <bool Limited>
  bool isPromising(int index, double house, double sum) {
    constexpr double kSlack = 1 + 1e-9;
    const double room = std::floor((best_ - 1) / house);
    double product = 1;
    for (;; ++index) {
      const Prime next = prime(index);
      product *= next.value;
      if (product > room || next.gain == 0) return false;
      sum = Limited ? sum + house * next.gain : sum * next.gain;
      if (sum * room * kSlack >= wanted_) return true;
    }
  }

  /// Tries each prime from `index` on as the next factor of `house`, whose elves' numbers add up
  /// to `sum`. With limited visits, its divisors within them are the first `count`.
  /// It recurses once a prime, so at most a dozen deep.
  template <bool Limited>
  void extend(int index, double house, double sum, int count) {
    for (; isPromising<Limited>(index, house, sum); ++index) {
      const Prime factor = primes_[index];
      double grown = house;
      double total = sum;
      for (int from = 0, end = count; (grown *= factor.value) < best_;) {
        total *= factor.value;
        if constexpr (Limited) {
          const int last = end;
          const double added = addMultiples(static_cast<int>(factor.value), from, end);
          if (end == last) break;
          total += std::nearbyint(added * grown);
          from = last;
        } else {
          total += sum;
        }
        best_ = std::min(best_, std::ceil(wanted_ / total) * grown);
        extend<Limited>(index + 1, grown, total, end);
      }
    }
  }

  /// Appends the divisors from `from` to `end` times a prime, and gives the richness they add.
  double addMultiples(int factor, int from, int& end) {
    const double inverse = 1.0 / factor;
    double added = 0;
    for (const int last = end; from < last; ++from) {
      const Divisor multiple{divisors_[from].value * factor, divisors_[from].inverse * inverse};
      const int fits = multiple.value <= visits_ ? 1 : 0;
      divisors_[end] = multiple;
      end += fits;
      added += multiple.inverse * fits;
    }
    return added;
  }

  double wanted_;
  double best_;
  int visits_;
  std::vector<Prime> primes_;
  std::array<double, kVisits.max + 1> harmonic_{};
  std::array<Divisor, kVisits.max + 1> divisors_{};
};

}  // namespace

[[gnu::cold, gnu::noinline]] std::int64_t parse(std::string_view text) {
  Scanner scanner(text);
  const std::int64_t target = scanner.natural(kLargestTarget);
  scanner.expect('\n');
  scanner.expectEnd();
  return target;
}

[[gnu::noinline]] std::int64_t findHouse(std::int64_t target, Rules rules) {
  const auto wanted = ceilDiv<std::int64_t>(target, rules.presents);
  return HouseSearch(std::max<std::int64_t>(wanted, 1), rules.visits).run();
}

[[gnu::cold]] void solve(Job& job) {
  const std::int64_t target = parse(job.text);
  for (const int part : {1, 2}) job.answer(part, findHouse(target, Rules(job.settings, part)));
}

}  // namespace puzzlescope::y2015::day20
