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
hn::Vec<Narrow> lastDigits(Lanes32 even, Lanes32 odd) {
  const auto tenth = Set(Wide(), UINT32_MAX / 10 + 1);
  const auto fractions = OddEven(BitCast(Narrow(), Mul(odd.bits, tenth)),
                                 BitCast(Narrow(), hn::ShiftRight<16>(Mul(even.bits, tenth))));
  return hn::ShiftRight<9>(Mul(hn::ShiftRight<8>(fractions), Set(Narrow(), 21)));
}

/// One buyer's day as a sheet of kLanes columns, with rounds running down each column in turn.
class Sheet {
 public:
  explicit Sheet(int rounds)
      : rounds_(rounds),
        rows_(ceilDiv(rounds + 1, kLanes * kRowGroup) * kRowGroup),
        cells_(static_cast<std::size_t>(rows_ * 2 + kLookBack) * kLanes),
        prices_(&cells_[std::size_t{kLookBack} * kLanes]),
        signals_(prices_ + static_cast<std::ptrdiff_t>(rows_) * kLanes) {
    Jump jump(0);
    HWY_UNROLL(1)
    for (int column = 0; column < kLanes; ++column) {
      // Undoes the interleaving of lastDigits.
      const int within = column % kNarrowLanes;
      const int lane = column - within + within % 2 * kWideLanes + within / 2;
      HWY_UNROLL(1)
      for (int bit = 0; bit < kSecretBits; ++bit) startsOfBit_[bit][lane] = jump.ofBit[bit];
      jump.extend(rows_);
    }
  }

  void sell(std::int64_t secret, std::uint16_t* bananas) {
    writePrices(secret);
    writeSignals();
    addTotals(bananas);
    writeBack(bananas);
  }

 private:
  void writePrices(std::int64_t secret) {
    std::array<Lanes32, kLanes / kWideLanes> secrets{};
    for (std::uint32_t bits = secret & kSecretMask; bits != 0; bits &= bits - 1) {
      const std::uint32_t* starts = startsOfBit_[std::countr_zero(bits)].data();
      for (Lanes32& lanes : secrets) {
        lanes = lanes ^ Lanes32{LoadU(Wide(), starts)};
        starts += kWideLanes;
      }
    }
    const Lanes32 mask{Set(Wide(), kSecretMask)};
    std::uint16_t* const end = signals_;
    for (std::uint16_t* out = prices_; out < end;) {
      for (std::size_t i = 0; i < secrets.size(); i += 2, out += kNarrowLanes) {
        StoreU(lastDigits(secrets[i], secrets[i + 1]), Narrow(), out);
        secrets[i] = evolve(secrets[i], mask);
        secrets[i + 1] = evolve(secrets[i + 1], mask);
      }
    }
    // The first secret alone can have more than 24 bits.
    prices_[0] = secret % 10;
    // Above each column go the last prices of the column before.
    std::copy_n(end - kLookBack * kLanes - 1, kLookBack * kLanes, cells_.begin());
  }

  void writeSignals() {
    const Narrow d;
    const std::uint16_t* const prices = prices_;
    std::uint16_t* const signals = signals_;
    const int size = rows_ * kLanes;
    HWY_UNROLL(1)
    for (int column = 0; column < kLanes; column += kNarrowLanes) {
      auto price = LoadU(d, prices + column - kLookBack * kLanes);
      auto change = Zero(d);
      auto pair = Zero(d);
      auto pairBefore = Zero(d);
      const auto advance = [&](int cell) {
        const auto nextPrice = LoadU(d, prices + cell);
        const auto nextChange = Sub(nextPrice, price);
        const auto nextPair = MulAdd(change, Set(d, kChangeWeight), nextChange);
        const auto signal = MulAdd(pairBefore, Set(d, kPairWeight), nextPair);
        price = nextPrice;
        change = nextChange;
        pairBefore = pair;
        pair = nextPair;
        return signal;
      };
      for (int row = 1 - kLookBack; row < 0; ++row) advance(column + row * kLanes);
      for (int cell = column; cell < size; cell += kLanes * 2) {
        StoreU(advance(cell), d, signals + cell);
        StoreU(advance(cell + kLanes), d, signals + cell + kLanes);
      }
    }
    // The first rounds have no signal: they repeat the first real sale, which changes nothing.
    for (int cell = 0; cell < kLookBack * kLanes; cell += kLanes) {
      signals[cell] = signals[kLookBack * kLanes];
      prices_[cell] = prices[kLookBack * kLanes];
    }
  }

  /// Replaces each price by what its signal's total would become.
  void addTotals(const std::uint16_t* bananas) {
    const hn::Full128<std::uint16_t> d;
    const std::uint16_t* const end = signals_;
    const Signal* signals = signals_;
    for (std::uint16_t* cells = prices_; cells < end; cells += 8, signals += 8) {
      auto totals = Zero(d);
      HWY_UNROLL(8)
      for (int i = 0; i < 8; ++i) totals = InsertLane(totals, i, bananas[signals[i]]);
      StoreU(Add(totals, LoadU(d, cells)), d, cells);
    }
  }

  void writeBack(std::uint16_t* bananas) const {
    const std::uint16_t* const totals = prices_;
    const Signal* const signals = signals_;
    int column = rounds_ / rows_;
    int row = rounds_ % rows_ + 1;
    HWY_UNROLL(1)
    while (row % kRowGroup != 0) {
      const int cell = --row * kLanes + column;
      bananas[signals[cell]] = totals[cell];
    }
    for (; column >= 0; --column, row = rows_) {
      for (int top = (row - kRowGroup) * kLanes + column; top >= 0; top -= kRowGroup * kLanes) {
        for (int i = (kRowGroup - 1) * kLanes; i >= 0; i -= kLanes) {
          bananas[(signals + top)[i]] = (totals + top)[i];
        }
      }
    }
  }

  int rounds_;
  int rows_;
  std::vector<std::uint16_t> cells_;
  std::uint16_t* prices_;
  Signal* signals_;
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

[[gnu::noinline]] Jump::Jump(int rounds) {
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
    sheet.sell(secrets[buyer - 1], recent.data());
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
