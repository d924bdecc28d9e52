// A machine is two linear equations, which Cramer's rule solves. In the usual machine each step
// has two digits, so its text is a fixed pattern that vectors can check, and its products stay
// below 2^53, so vectors of doubles solve it exactly with no integer division. Every other machine
// is read by the scanner and played in 128 bits (play.cpp).

#include "solver.hpp"

#include <array>
#include <bit>
#include <cstring>

#include "math/simd.hpp"
#include "puzzle/job.hpp"
#include "text/scanner.hpp"

namespace puzzlescope::y2024::day13 {
namespace {

[[gnu::noinline]] Move readMove(Scanner& scanner, char sign, std::int64_t most) {
  scanner.expect(": X");
  scanner.expect(sign);
  const std::int64_t x = scanner.natural(most);
  scanner.expect(", Y");
  scanner.expect(sign);
  const std::int64_t y = scanner.natural(most);
  scanner.expect('\n');
  return {x, y};
}

/// Reads a machine and the blank line after it, if any.
[[gnu::noinline]] const char* readMachine(const char* at, Machine& machine) {
  constexpr std::int64_t kLongestStep = 1'000'000'000'000'000;
  Scanner scanner({at, 0});
  scanner.expect("Button A");
  machine.a = readMove(scanner, '+', kLongestStep);
  scanner.expect("Button B");
  machine.b = readMove(scanner, '+', kLongestStep);
  scanner.expect("Prize");
  machine.prize = readMove(scanner, '=', kFarthest);
  while (scanner.peek() == '\n') scanner.expect('\n');
  return scanner.position();
}

/// Usual machines that wait to be played together.
class Batch {
 public:
  /// With this offset, a batch's tokens still sum below 2^53.
  static constexpr std::int64_t kLargestOffset = 30'000'000'000'000;

  /// Takes usual machines until it is full, and gives the first text not taken.
  const char* fill(const char* at) {
    int count = 0;
    for (; count < kSize; ++count) {
      const char* const next = take(at, count);
      if (next == nullptr) break;
      at = next;
    }
    count_ = count;
    return at;
  }

  bool isFull() const { return count_ == kSize; }

  std::int64_t tokens(const Rules& rules) const {
    const hn::CappedTag<double, kSize> d;
    const auto load = [&](const Column& column, int i) {
      return PromoteTo(d, LoadU(hn::Rebind<std::int32_t, decltype(d)>(), &column[i]));
    };
    const auto offset = Set(d, static_cast<double>(rules.offset));
    const auto limit = Set(d, static_cast<double>(rules.limit));
    auto sum = Zero(d);
    for (int i = 0; i < count_; i += static_cast<int>(Lanes(d))) {
      const auto ax = load(ax_, i);
      const auto ay = load(ay_, i);
      const auto bx = load(bx_, i);
      const auto by = load(by_, i);
      const auto x = Add(load(x_, i), offset);
      const auto y = Add(load(y_, i), offset);
      const auto determinant = Sub(Mul(ax, by), Mul(ay, bx));
      const auto inverse = Div(Set(d, 1), determinant);
      const auto forA = Sub(Mul(x, by), Mul(y, bx));
      const auto forB = Sub(Mul(y, ax), Mul(x, ay));
      const auto a = Round(Mul(forA, inverse));
      const auto b = Round(Mul(forB, inverse));
      const auto fits = [&](auto presses, auto numerator) {
        return And(Eq(Mul(presses, determinant), numerator),
                   And(Ge(presses, Zero(d)), Le(presses, limit)));
      };
      const auto won = And(And(fits(a, forA), fits(b, forB)), FirstN(d, count_ - i));
      sum = Add(sum, IfThenElseZero(won, MulAdd(a, Set(d, kCostOfA), Mul(b, Set(d, kCostOfB)))));
    }
    return static_cast<std::int64_t>(ReduceSum(d, sum));
  }

 private:
  static constexpr int kSize = 64;
  using Column = std::array<std::int32_t, kSize>;

  /// Each byte of a usual machine lies between these two.
  static constexpr std::string_view kLowest =
      "Button A: X+00, Y+00\nButton B: X+00, Y+00\nPrize: X=";
  static constexpr std::string_view kHighest =
      "Button A: X+99, Y+99\nButton B: X+99, Y+99\nPrize: X=";

  static int twoDigits(const char* at) { return at[0] * 10 + at[1] - '0' * 11; }

  /// The value of one to eight digits, by joining neighbours three times.
  static int digits(const char* at, int count) {
    std::uint64_t word = 0;
    std::memcpy(&word, at, sizeof word);
    word = (word << (64 - count * 8) & 0x0F0F0F0F0F0F0F0F) * (10 << 8 | 1) >> 8;
    word = (word & 0x00FF00FF00FF00FF) * (100 << 16 | 1) >> 16;
    return static_cast<int>((word & 0x0000FFFF0000FFFF) * (10'000ULL << 32 | 1) >> 32);
  }

  /// Null when the machine at `at` is not a usual one.
  const char* take(const char* at, int slot) {
    const hn::Full128<std::uint8_t> d;
    const auto load = [&](const char* from) {
      return LoadU(d, reinterpret_cast<const std::uint8_t*>(from));
    };
    auto strays = Zero(d);
    for (const int i : {0, 16, 32, 35}) {
      const auto lowest = load(&kLowest[i]);
      strays = Or(strays, SaturatedSub(Sub(load(at + i), lowest), Sub(load(&kHighest[i]), lowest)));
    }
    if (!AllTrue(d, Eq(strays, Zero(d)))) return nullptr;

    const char* const prize = at + kLowest.size();
    const auto tail = load(prize);
    const auto isDigit = Lt(Sub(tail, Set(d, '0')), Set(d, 10));
    const auto others = ~static_cast<std::uint32_t>(BitsFromMask(d, isDigit));
    const int xDigits = std::countr_zero(others);
    const int yDigits = std::countr_zero(others >> (xDigits + 4));
    const char* const y = prize + xDigits + 4;
    if (static_cast<unsigned>((xDigits - 1) | (yDigits - 1)) >= 8 ||
        std::memcmp(y - 4, ", Y=", 4) != 0 || std::memcmp(y + yDigits, "\n\nBu", 4) != 0) {
      return nullptr;
    }
    const int ax = ax_[slot] = twoDigits(at + 12);
    const int ay = ay_[slot] = twoDigits(at + 18);
    const int bx = bx_[slot] = twoDigits(at + 33);
    const int by = by_[slot] = twoDigits(at + 39);
    x_[slot] = digits(prize, xDigits);
    y_[slot] = digits(y, yDigits);
    return ax * by == ay * bx ? nullptr : y + yDigits + 2;
  }

  Column ax_{}, ay_{}, bx_{}, by_{}, x_{}, y_{};
  int count_ = 0;
};

}  // namespace

[[gnu::cold]] std::vector<Machine> parse(std::string_view text) {
  std::vector<Machine> machines(countByte(text, 'A') + 1);
  std::size_t count = 0;
  for (const char* at = text.data(); *at != '\0';) at = readMachine(at, machines[count++]);
  machines.erase(machines.begin() + static_cast<std::ptrdiff_t>(count), machines.end());
  return machines;
}

void solve(Job& job) {
  const std::array rules{Rules(job.settings, 1), Rules(job.settings, 2)};
  std::array<Int128, 2> tokens{};
  Batch batch;
  for (const char* at = job.text.data(); *at != '\0';) {
    if (rules[1].offset <= Batch::kLargestOffset) at = batch.fill(at);
    Machine machine{};
    if (!batch.isFull()) at = readMachine(at, machine);
    HWY_UNROLL(1)
    for (int part = 0; part < 2; ++part) {
      tokens[part] += batch.tokens(rules[part]);
      if (!batch.isFull()) tokens[part] += Play(machine, rules[part]).tokens;
    }
  }
  job.answer(1, tokens[0]);
  job.answer(2, tokens[1]);
}

}  // namespace puzzlescope::y2024::day13
