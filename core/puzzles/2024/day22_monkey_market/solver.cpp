// A round only shifts and XORs, so it is linear, and any number of rounds is a 24 × 24 bit matrix.
// That answers part 1 at once. It also lets 32 lanes each start at their own point in one buyer's
// day, so that a whole buyer's signals are made in vectors and stay in the nearest cache.
//
// Only a signal's first showing sells. In place of marking what was seen, all of a buyer's totals
// are read first and raised by their prices, then written back from the last round to the first:
// where a signal repeats, the earliest sale is the one that remains.

#include "solver.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "math/lists.hpp"
#include "math/simd.hpp"
#include "text/scanner.hpp"

namespace puzzlescope::y2024::day22 {
namespace {

constexpr std::int64_t kMostPrices = 5'000'000'000;
constexpr int kLanes = 32;
/// Rows come in multiples of this, so that loops unroll.
constexpr int kRowGroup = 8;
/// The earlier prices that a signal depends on.
constexpr int kLookBack = 4;

using Wide = hn::CappedTag<std::uint32_t, 8>;
using Narrow = hn::RepartitionToNarrow<Wide>;
constexpr int kWideLanes = hn::MaxLanes(Wide());
constexpr int kNarrowLanes = kWideLanes * 2;

/// Gives a vector the operators that `evolve` uses.
struct Lanes32 {
  hn::Vec<Wide> bits;

  Lanes32 operator^(Lanes32 other) const { return {Xor(bits, other.bits)}; }
  Lanes32 operator&(Lanes32 other) const { return {And(bits, other.bits)}; }
  Lanes32 operator<<(int count) const { return {ShiftLeftSame(bits, count)}; }
  Lanes32 operator>>(int count) const { return {ShiftRightSame(bits, count)}; }
};

/// The last digits of two vectors of secrets, interleaved. Times 2^32 / 10, a secret wraps to the
/// fraction digit / 10, whose top byte is scaled back to the digit.
class LastDigits {
 public:
  hn::Vec<Narrow> operator()(Lanes32 even, Lanes32 odd) const {
    const auto fractions = OddEven(BitCast(Narrow(), Mul(odd.bits, tenth_)),
                                   BitCast(Narrow(), hn::ShiftRight<16>(Mul(even.bits, tenth_))));
    return hn::ShiftRight<9>(Mul(hn::ShiftRight<8>(fractions), scale_));
  }

 private:
  hn::Vec<Wide> tenth_ = held(Set(Wide(), UINT32_MAX / 10 + 1));
  hn::Vec<Narrow> scale_ = held(Set(Narrow(), 21));
};

/// A vector's worth of columns, with what their next signals need of the last four rounds.
struct Columns {
  Lanes32 even, odd;
  hn::Vec<Narrow> price, change, pair, pairBefore;
};

/// One buyer's day as a sheet of kLanes columns, with rounds running down each column in turn.
/// A column's first kLookBack rows only lead up to its first signal.
class Sheet {
 public:
  [[gnu::cold, gnu::noinline]] explicit Sheet(int rounds)
      : sales_(rounds + 1 - kLookBack),
        rows_(ceilDiv(sales_, kLanes * kRowGroup) * kRowGroup),
        cells_(static_cast<std::size_t>(rows_ + kLookBack) * kRowSize) {
    Jump jump(0);
    HWY_UNROLL(1)
    for (int column = 0; column < kLanes; ++column) {
      // Undoes the interleaving of LastDigits.
      const int within = column % kNarrowLanes;
      const int lane = column - within + within % 2 * kWideLanes + within / 2;
      HWY_UNROLL(1)
      for (int bit = 0; bit < kSecretBits; ++bit) startsOfBit_[bit][lane] = jump.ofBit[bit];
      jump.extend(rows_);
    }
  }

  /// Writes each round's signal, and what that signal's total would become if the buyer sold there.
  void fill(std::int64_t secret, const std::uint16_t* bananas) {
    const Narrow d;
    const Lanes32 mask{held(Set(Wide(), kSecretMask))};
    const auto changeWeight = held(Set(d, kChangeWeight));
    const auto pairWeight = held(Set(d, kPairWeight));
    const LastDigits lastDigits;
    auto groups = startColumns(secret);
    // The first secret alone can have more than 24 bits.
    auto pruned = InsertLane(Zero(d), 0,
                             static_cast<std::uint16_t>(secret % 10 - (secret & kSecretMask) % 10));
    std::uint16_t* const begin = cells_.data();
    const std::uint16_t* const end = begin + cells_.size();
    HWY_UNROLL(1)
    for (std::uint16_t* row = begin; row < end; row += kRowSize) {
      HWY_UNROLL(4)
      for (std::size_t i = 0; i < groups.size(); ++i) {
        Columns& last = groups[i];
        auto price = lastDigits(last.even, last.odd);
        if (i == 0) price = Add(price, std::exchange(pruned, Zero(d)));
        const auto change = Sub(price, last.price);
        const auto pair = MulAdd(last.change, changeWeight, change);
        StoreU(MulAdd(last.pairBefore, pairWeight, pair), d, row + i * kNarrowLanes);
        StoreU(price, d, row + kLanes + i * kNarrowLanes);
        last = {evolve(last.even, mask), evolve(last.odd, mask), price, change, pair, last.pair};
      }
      // Looking up the row before overlaps its cache misses with the next row's arithmetic.
      if (row > begin + kLookBack * kRowSize) addTotals(row - kRowSize, bananas);
    }
    addTotals(begin + cells_.size() - kRowSize, bananas);
  }

  void writeBack(std::uint16_t* bananas) const {
    const std::uint16_t* const first = &cells_[std::size_t{kLookBack} * kRowSize];
    int column = (sales_ - 1) / rows_;
    int row = (sales_ - 1) % rows_ + 1;
    HWY_UNROLL(1)
    while (row % kRowGroup != 0) {
      const std::uint16_t* const cell = &first[--row * kRowSize + column];
      bananas[cell[0]] = cell[kLanes];
    }
    for (; column >= 0; --column, row = rows_) {
      for (int top = (row - kRowGroup) * kRowSize + column; top >= 0; top -= kRowGroup * kRowSize) {
        const std::uint16_t* const cells = first + top;
        for (int i = (kRowGroup - 1) * kRowSize; i >= 0; i -= kRowSize)
          bananas[cells[i]] = cells[i + kLanes];
      }
    }
  }

 private:
  /// Signals, then totals.
  static constexpr int kRowSize = kLanes * 2;
  using Groups = std::array<Columns, kLanes / kNarrowLanes>;

  Groups startColumns(std::int64_t secret) const {
    Groups groups{};
    for (std::uint32_t bits = secret & kSecretMask; bits != 0; bits &= bits - 1) {
      const std::uint32_t* starts = startsOfBit_[std::countr_zero(bits)].data();
      for (Columns& group : groups) {
        group.even = group.even ^ Lanes32{LoadU(Wide(), starts)};
        group.odd = group.odd ^ Lanes32{LoadU(Wide(), starts + kWideLanes)};
        starts += kNarrowLanes;
      }
    }
    return groups;
  }

  [[gnu::always_inline]] static void addTotals(std::uint16_t* row, const std::uint16_t* bananas) {
    const hn::Full128<std::uint16_t> d;
    for (const std::uint16_t* const end = row + kLanes; row < end; row += 8) {
      auto totals = Zero(d);
      HWY_UNROLL(8)
      for (int i = 0; i < 8; ++i) totals = InsertLane(totals, i, bananas[row[i]]);
      StoreU(Add(totals, LoadU(d, row + kLanes)), d, row + kLanes);
    }
  }

  int sales_;
  int rows_;
  std::vector<std::uint16_t> cells_;
  /// For a secret of one bit, the secret at the top of each column.
  std::array<std::array<std::uint32_t, kLanes>, kSecretBits> startsOfBit_{};
};

}  // namespace

std::vector<std::int64_t> parse(std::string_view text) {
  Scanner scanner(text);
  std::vector<std::int64_t> secrets(countLines(text));
  for (std::int64_t& secret : secrets) {
    secret = scanner.natural();
    scanner.expect('\n');
  }
  return secrets;
}

[[gnu::cold, gnu::noinline]] Jump::Jump(int rounds) {
  HWY_UNROLL(1)
  for (int bit = 0; bit < kSecretBits; ++bit) ofBit[bit] = 1U << bit;
  extend(rounds);
}

[[gnu::noinline]] void Jump::extend(int rounds) {
  for (; rounds > 0; --rounds) {
    for (int bit = 0; bit < kSecretBits; bit += kWideLanes) {
      const Lanes32 next =
          evolve<Lanes32>({LoadU(Wide(), &ofBit[bit])}, {Set(Wide(), kSecretMask)});
      StoreU(next.bits, Wide(), &ofBit[bit]);
    }
  }
}

[[gnu::noinline]] std::uint32_t Jump::operator()(std::int64_t secret) const {
  std::uint32_t result = 0;
  for (std::uint32_t bits = secret & kSecretMask; bits != 0; bits &= bits - 1) {
    result ^= ofBit[std::countr_zero(bits)];
  }
  return result;
}

[[gnu::noinline]] std::int64_t Jump::sum(Secrets secrets) const {
  std::int64_t total = 0;
  for (const std::int64_t secret : secrets) total += (*this)(secret);
  return total;
}

[[gnu::noinline]] std::vector<std::uint32_t> tally(Secrets secrets, int rounds, const Job* job) {
  if (std::int64_t{length(secrets)} * std::max(rounds, kLanes * kRowGroup) > kMostPrices) return {};
  std::vector<std::uint32_t> bananas(kSignals);
  if (rounds < kLookBack) return bananas;
  // Narrow totals halve the cache that is needed. They are emptied before they can overflow.
  constexpr int kBuyersAtOnce = UINT16_MAX / 9;
  std::vector<std::uint16_t> recent(kSignals);
  Sheet sheet(rounds);
  for (int buyer = 1; buyer <= length(secrets); ++buyer) {
    sheet.fill(secrets[buyer - 1], recent.data());
    sheet.writeBack(recent.data());
    if (buyer % kBuyersAtOnce != 0 && buyer < length(secrets)) continue;
    for (int signal = 0; signal < kSignals; ++signal)
      bananas[signal] += std::exchange(recent[signal], 0);
    if (job != nullptr && buyer < length(secrets)) job->progress(1.0 * buyer / length(secrets));
  }
  return bananas;
}

[[gnu::noinline]] int findBest(const std::vector<std::uint32_t>& bananas) {
  std::uint32_t most = 0;
  for (int signal = 0; signal < kSignals; ++signal) most = std::max(most, bananas[signal]);
  int best = 0;
  while (bananas[best] != most) ++best;
  return best;
}

void solve(Job& job) {
  const std::vector<std::int64_t> secrets = parse(job.text);
  const int rounds = job.settings.small(kRounds);
  job.answer(1, Jump(rounds).sum(secrets));
  if (!job.wants(2)) return;
  if (rounds < kLookBack) return job.none(2, "The prices change fewer than four times.");
  const std::vector<std::uint32_t> bananas = tally(secrets, rounds, &job);
  if (bananas.empty()) return job.overBudget(2);
  job.answer(2, bananas[findBest(bananas)]);
}

}  // namespace puzzlescope::y2024::day22
