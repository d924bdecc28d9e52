// No sorting is needed. A page's place in the right order is the number of the update's pages that
// must come before it: with a bit for each page, one AND and one count. When those numbers are all
// different, and no two rules contradict each other, every pair has a rule and the order is unique.
// Any other input, or one with over 64 pages or a page not of two digits, goes through PrintQueue.

#include "solver.hpp"

#include <array>
#include <bit>

#include "puzzle/job.hpp"
#include "text/digit_words.hpp"

namespace puzzlescope::y2024::day05 {
namespace {

/// Leaves each byte of `x` set in its top bit only when it exceeds 9 (`slack` 0x76) or 0 (0x7F).
constexpr std::uint64_t excess(std::uint64_t x, std::uint64_t slack) { return (x + slack) | x; }

/// The number whose two digit values are the low bytes.
constexpr unsigned twoDigits(std::uint64_t digits) {
  return (static_cast<unsigned>(digits) * 0xA01) >> 8 & 0x7F;
}

class TotalOrder {
 public:
  /// False when the premise fails.
  bool solve(const char* at) {
    at = readRules(at);
    if (at == nullptr) return false;
    do {
      at = addUpdate(at);
    } while (at != nullptr && *at != '\0');
    return at != nullptr;
  }

  /// Of updates in order, then of the others.
  std::array<int, 2> sums{};

 private:
  static constexpr unsigned kLongest = 63;

  const char* readRules(const char* at) {
    constexpr std::uint64_t kZeroRule = 0x0A'3030'7C'3030;  // "00|00\n"
    std::uint64_t contradicted = 0;
    for (;; at += 6) {
      const std::uint64_t rule = loadWord(at) ^ kZeroRule;
      if ((excess(rule, 0x7F'7676'7F'7676) & 0x80'8080'80'8080) != 0) break;
      const unsigned page = twoDigits(rule);
      const unsigned later = twoDigits(rule >> 24);
      if (bits_[page] == 0 || bits_[later] == 0) [[unlikely]] {
        if (!giveBit(page) || !giveBit(later)) return nullptr;
      }
      earlier_[later] |= bits_[page];
      contradicted |= earlier_[page] & bits_[later];
    }
    return *at == '\n' && contradicted == 0 ? at + 1 : nullptr;
  }

  /// False when a page needs one and none is left.
  bool giveBit(unsigned page) {
    if (bits_[page] == 0) {
      bits_[page] = nextBit_;
      nextBit_ <<= 1;
    }
    return bits_[page] != 0;
  }

  const char* addUpdate(const char* at) {
    std::array<std::uint8_t, kLongest + 1> pages;
    std::uint64_t present = 0;
    std::uint64_t misfits = 0;
    unsigned count = 0;
    do {
      const std::uint64_t digits = loadWord(at) ^ 0x3030;
      const unsigned page = twoDigits(digits);
      misfits |= excess(digits, 0x7676);
      present |= bits_[page];
      pages[count++ & kLongest] = static_cast<std::uint8_t>(page);
      at += 3;
    } while (at[-1] == ',');
    if (at[-1] != '\n' || (misfits & 0x8080) != 0 || count > kLongest || count % 2 == 0) {
      return nullptr;
    }

    std::array<std::uint8_t, 128> pageOfRank;
    std::uint64_t ranks = 0;
    unsigned misplaced = 0;
#pragma clang loop vectorize(disable) unroll(disable)
    for (unsigned place = 0; place < count; ++place) {
      const unsigned rank = std::popcount(earlier_[pages[place]] & present);
      ranks |= std::uint64_t{1} << rank;
      misplaced |= rank ^ place;
      pageOfRank[rank] = pages[place];
    }
    if (ranks + 1 != std::uint64_t{1} << count) return nullptr;
    sums[misplaced != 0 ? 1 : 0] += pageOfRank[count / 2];
    return at;
  }

  /// By page: its own bit, or 0 while no rule names it, and the bits of those that must precede it.
  std::array<std::uint64_t, 128> bits_{}, earlier_{};
  std::uint64_t nextBit_ = 1;
};

[[gnu::cold, gnu::noinline]] void solveInGeneral(Job& job) { PrintQueue(job.text).answer(job); }

}  // namespace

void solve(Job& job) {
  TotalOrder order;
  if (!order.solve(job.text.data())) return solveInGeneral(job);
  job.answer(1, order.sums[0]);
  job.answer(2, order.sums[1]);
}

}  // namespace puzzlescope::y2024::day05
