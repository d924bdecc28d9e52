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
#include "text/digit_words.hpp"
#include "text/scanner.hpp"

namespace puzzlescope::y2024::day13 {
namespace {

[[gnu::cold, gnu::noinline]] Move readMove(Scanner& scanner, char sign, std::int64_t most) {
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
[[gnu::cold, gnu::noinline]] const char* readMachine(const char* at, Machine& machine) {
  constexpr std::int64_t kLongestStep = 1'000'000'000'000'000;
  Scanner scanner({at, 1});
  scanner.expect("Button A");
  machine.a = readMove(scanner, '+', kLongestStep);
  scanner.expect("Button B");
  machine.b = readMove(scanner, '+', kLongestStep);
  scanner.expect("Prize");
  machine.prize = readMove(scanner, '=', kFarthest);
  while (scanner.peek() == '\n') scanner.expect('\n');
  return scanner.position();
}

using Bytes = hn::Full128<std::uint8_t>;

hn::Vec<Bytes> loadSixteen(const char* at) {
  return LoadU(Bytes(), reinterpret_cast<const std::uint8_t*>(at));
}

/// The text of a usual machine, up to its prize.
class UsualStart {
 public:
  /// Each byte lies between these two.
  static constexpr std::string_view kLowest =
      "Button A: X+00, Y+00\nButton B: X+00, Y+00\nPrize: X=";
  static constexpr std::string_view kHighest =
      "Button A: X+99, Y+99\nButton B: X+99, Y+99\nPrize: X=";

  UsualStart() {
    for (int i = 0; i < 3; ++i) {
      lowest_[i] = held(loadSixteen(&kLowest[kOffsets[i]]));
      range_[i] =
          held(Sub(loadSixteen(&kHighest[kOffsets[i]]), loadSixteen(&kLowest[kOffsets[i]])));
    }
  }

  bool matches(const char* at) const {
    auto strays = Zero(Bytes());
    for (int i = 0; i < 3; ++i) {
      strays = Or(strays, SaturatedSub(Sub(loadSixteen(at + kOffsets[i]), lowest_[i]), range_[i]));
    }
    return AllBits0(Bytes(), strays) && std::memcmp(at, "Butt", 4) == 0;
  }

 private:
  static constexpr std::array<std::size_t, 3> kOffsets{3, 19, 35};

  std::array<hn::Vec<Bytes>, 3> lowest_, range_;
};

/// Usual machines that wait to be played together.
class Batch {
 public:
  /// With this offset, a batch's tokens still sum below 2^53.
  static constexpr std::int64_t kLargestOffset = 30'000'000'000'000;

  /// Takes usual machines until it is full, and gives the first text not taken.
  [[gnu::noinline]] const char* fill(const char* at) {
    const UsualStart usual;
    // Digits alone land at the top of the signed range.
    const hn::RebindToSigned<Bytes> d;
    const auto lift = held(Set(d, INT8_MAX - '9'));
    const auto belowDigits = held(Set(d, INT8_MAX - 10));
    std::int32_t* slot = numbers_.data();
    for (; slot < numbers_.data() + kSize && usual.matches(at); ++slot) {
      const char* const x = at + UsualStart::kLowest.size();
      const auto others = ~static_cast<std::uint32_t>(
          bitsOf(d, Gt(Add(BitCast(d, loadSixteen(x)), lift), belowDigits)));
      const int xDigits = std::countr_zero(others);
      const int yDigits = std::countr_zero(others >> 4 >> xDigits);
      const char* const y = x + xDigits + 4;
      if (static_cast<unsigned>((xDigits - 1) | (yDigits - 1)) >= 8 ||
          std::memcmp(y - 4, ", Y=", 4) != 0 || std::memcmp(y + yDigits, "\n\nBu", 4) != 0) {
        break;
      }
      slot[kPrizeX] = static_cast<std::int32_t>(valueOfDigits(loadWord(x), xDigits));
      slot[kPrizeY] = static_cast<std::int32_t>(valueOfDigits(loadWord(y), yDigits));
      const Point a{twoDigits(at + 12), twoDigits(at + 18)};
      const Point b{twoDigits(at + 33), twoDigits(at + 39)};
      if (a.x * b.y == a.y * b.x) break;
      slot[kAx] = a.x;
      slot[kAy] = a.y;
      slot[kBx] = b.x;
      slot[kBy] = b.y;
      at = y + yDigits + 2;
    }
    count_ = static_cast<int>(slot - numbers_.data());
    // A determinant of 0 pads the last vector: it gives no number, which wins nothing.
    for (int i = 0; i < kWidest; ++i) slot[kAx + i] = slot[kAy + i] = 0;
    return at;
  }

  bool isFull() const { return count_ == kSize; }

  /// The tokens for both parts.
  [[gnu::noinline]] std::array<double, 2> play(const Rules& near, const Rules& far) const {
    const hn::CappedTag<double, kWidest> d;
    const auto offset = Set(d, static_cast<double>(far.offset));
    const auto limit = Set(d, static_cast<double>(near.limit));
    const auto one = held(Set(d, 1));
    auto nearA = Zero(d);
    auto nearB = Zero(d);
    auto farA = Zero(d);
    auto farB = Zero(d);
    for (const std::int32_t* slot = numbers_.data(); slot < &numbers_[count_]; slot += Lanes(d)) {
      const auto load = [&](int column) {
        return PromoteTo(d, LoadU(hn::Rebind<std::int32_t, decltype(d)>(), slot + column));
      };
      const auto ax = load(kAx);
      const auto ay = load(kAy);
      const auto bx = load(kBx);
      const auto by = load(kBy);
      const auto determinant = Sub(Mul(ax, by), Mul(ay, bx));
      const auto inverse = Div(one, determinant);
      const auto press = [&](auto x, auto y, auto& sumOfA, auto& sumOfB, bool isLimited) {
        const auto forA = Sub(Mul(x, by), Mul(y, bx));
        const auto forB = Sub(Mul(y, ax), Mul(x, ay));
        const auto a = Round(Mul(forA, inverse));
        const auto b = Round(Mul(forB, inverse));
        auto won = And(And(Eq(Mul(a, determinant), forA), Ge(a, Zero(d))),
                       And(Eq(Mul(b, determinant), forB), Ge(b, Zero(d))));
        if (isLimited) won = And(won, And(Le(a, limit), Le(b, limit)));
        sumOfA = Add(sumOfA, IfThenElseZero(won, a));
        sumOfB = Add(sumOfB, IfThenElseZero(won, b));
      };
      press(load(kPrizeX), load(kPrizeY), nearA, nearB, true);
      press(Add(load(kPrizeX), offset), Add(load(kPrizeY), offset), farA, farB, false);
    }
    return {ReduceSum(d, nearA) * kCostOfA + ReduceSum(d, nearB) * kCostOfB,
            ReduceSum(d, farA) * kCostOfA + ReduceSum(d, farB) * kCostOfB};
  }

 private:
  static constexpr int kSize = 64;
  static constexpr int kWidest = 4;
  static constexpr int kColumn = kSize + kWidest;
  /// Where each number's column starts.
  enum {
    kAx = 0,
    kAy = kColumn,
    kBx = kColumn * 2,
    kBy = kColumn * 3,
    kPrizeX = kColumn * 4,
    kPrizeY = kColumn * 5
  };

  static int twoDigits(const char* at) { return at[0] * 10 + at[1] - '0' * 11; }

  std::array<std::int32_t, kPrizeY + kColumn> numbers_{};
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
    const std::array<double, 2> usual = batch.play(rules[0], rules[1]);
    Machine machine{};
    if (!batch.isFull()) at = readMachine(at, machine);
    HWY_UNROLL(1)
    for (int part = 0; part < 2; ++part) {
      tokens[part] += static_cast<std::int64_t>(usual[part]);
      if (!batch.isFull()) tokens[part] += Play(machine, rules[part]).tokens;
    }
  }
  job.answer(1, tokens[0]);
  job.answer(2, tokens[1]);
}

}  // namespace puzzlescope::y2024::day13
