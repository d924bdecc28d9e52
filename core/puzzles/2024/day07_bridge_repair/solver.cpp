// Work back from the target. Undoing the last operator is possible only when the term divides what
// is left, ends it, or fits into it, and when the earlier terms can reach the result at all, so few
// branches live. Which ones do is unpredictable, so many equations are searched together, breadth
// first, and each branch is written down whether or not it is kept. Doubles divide quickly, and are
// exact for numbers of up to 15 digits. Anything larger, a zero, or a wide search goes to Undoing.

#include "solver.hpp"

#include <array>
#include <bit>
#include <cmath>
#include <cstring>

#include "puzzle/job.hpp"
#include "text/byte_masks.hpp"
#include "text/digit_words.hpp"

namespace puzzlescope::y2024::day07 {
namespace {

constexpr int kBlock = 64;

/// A bit for each of 64 characters that is not a digit.
std::uint64_t findSeparators(const char* block) {
  return maskWhere(block, [](const char* at) {
    return hn::Gt(hn::Sub(loadBytes(at), repeatByte('0')), repeatByte(9));
  });
}

/// The value of the last `count` (0 to 8) of the eight characters before `end`.
std::uint64_t digitsBefore(const char* end, int count) {
  return valueOfDigits(loadWord(end - 8) & ~(~std::uint64_t{0} >> 4 * count >> 4 * count), 8);
}

class BatchSearch {
 public:
  /// False when the premise fails.
  bool solve(const char* at) {
    while (*at != '\0') {
      termCount_ = branchCount_ = 0;
      while (*at != '\0' && branchCount_ < kBatch) {
        at = readEquation(at);
        if (at == nullptr) return false;
      }
      const int equations = branchCount_;
      if (!search()) return false;
#pragma clang loop vectorize(disable) unroll(disable)
      for (int i = 0; i < equations; ++i) {
        const int first = firstTerms_[i];
        sums[0] += targets_[i] * made_[first * 2];
        sums[1] += targets_[i] * (made_[first * 2] | made_[first * 2 + 1]);
      }
      if (sums[1] > std::int64_t{1} << 62) return false;
    }
    return true;
  }

  std::array<std::int64_t, 2> sums{};

 private:
  static constexpr int kBatch = 128;
  static constexpr int kMostTerms = kBatch * kBlock / 2 + 1;
  static constexpr int kWidest = 8192;

  struct Term {
    double value;
    /// The power of ten that joining it multiplies by.
    double shift;
    /// The most that the terms before it can make, by joining them all.
    double reach;
  };

  struct Branch {
    double value;
    /// Twice the index of the term to undo next, plus one after a join.
    int step;
  };

  /// A line of under 64 characters, with terms from 1 to 9999.
  const char* readEquation(const char* line) {
    static constexpr std::array<double, 5> kShifts{1, 10, 100, 1000, 10000};
    static constexpr std::array<std::uint32_t, 5> kDigitMasks{0, 0x0F00'0000, 0x0F0F'0000,
                                                              0x0F0F'0F00, 0x0F0F'0F0F};
    std::uint64_t separators = findSeparators(line);
    const int colon = std::countr_zero(separators);
    if (colon == 0 || colon > 15 || line[colon] != ':' || line[colon + 1] != ' ') return nullptr;
    const int lowDigits = std::min(colon, 8);
    const auto target =
        static_cast<std::int64_t>(digitsBefore(line + colon - 8, colon - lowDigits) * 100'000'000 +
                                  digitsBefore(line + colon, lowDigits));
    separators &= ~std::uint64_t{3} << colon;
    const int first = termCount_;
    int count = first;
    int end = colon + 1;
    double reach = 0;
    do {
      const int start = end + 1;
      end = std::countr_zero(separators);
      separators &= separators - 1;
      const int size = end - start;
      if (size < 1 || size > 4 || end == kBlock || line[start] == '0') return nullptr;
      std::uint32_t digits = 0;
      std::memcpy(&digits, line + end - sizeof digits, sizeof digits);
      digits = ((digits & kDigitMasks[size]) * 0xA01) >> 8 & 0x00FF'00FF;
      const double value = static_cast<int>((digits * 0x64'0001) >> 16);
      terms_[count++] = {value, kShifts[size], reach};
      reach = reach * kShifts[size] + value;
    } while (line[end] == ' ');
    termCount_ = count;
    targets_[branchCount_] = target;
    firstTerms_[branchCount_] = first;
    branches_[0][branchCount_++] = {static_cast<double>(target), (count - 1) * 2};
    return line[end] == '\n' ? line + end + 1 : nullptr;
  }

  bool search() {
    std::memset(made_.data(), 0, static_cast<std::size_t>(termCount_) * 2);
    Branch* branches = branches_[0].data();
    Branch* next = branches_[1].data();
    for (int count = branchCount_; count > 0; std::swap(branches, next)) {
      if (count > kWidest / 3) return false;
      Branch* out = next;
      for (int i = 0; i < count; ++i) {
        const auto [value, step] = branches[i];
        const Term term = terms_[static_cast<unsigned>(step) / 2];
        const double rest = value - term.value;
        const double factor = value / term.value;
        const double prefix = rest / term.shift;
        // Read only for first terms, whose reach of 0 also ends the branch.
        made_[step] |= rest == 0 ? 1 : 0;
        const int positive = rest > 0 ? 1 : 0;
        *out = {rest, step - 2};
        out += positive & static_cast<int>(rest <= term.reach);
        *out = {factor, step - 2};
        out += static_cast<int>(factor == std::ceil(factor)) &
               static_cast<int>(factor <= term.reach) & static_cast<int>(rest >= 0);
        *out = {prefix, (step - 2) | 1};
        out += static_cast<int>(prefix == std::ceil(prefix)) &
               static_cast<int>(prefix <= term.reach) & positive;
      }
      count = static_cast<int>(out - next);
    }
    return true;
  }

  int termCount_;
  int branchCount_;
  std::array<Term, kMostTerms> terms_;
  /// By step: whether what was left there equalled the term.
  std::array<std::uint8_t, std::size_t{kMostTerms} * 2> made_;
  std::array<std::int64_t, kBatch> targets_;
  std::array<int, kBatch> firstTerms_;
  std::array<std::array<Branch, kWidest>, 2> branches_;
};

[[gnu::cold, gnu::noinline]] void solveInGeneral(Job& job) { Equations(job.text).answer(job); }

}  // namespace

void solve(Job& job) {
  const auto search = std::make_unique_for_overwrite<BatchSearch>();
  if (!search->solve(job.text.data())) return solveInGeneral(job);
  job.answer(1, search->sums[0]);
  job.answer(2, search->sums[1]);
}

}  // namespace puzzlescope::y2024::day07
