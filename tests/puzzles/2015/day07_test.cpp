#include <vector>

#include "support/solving.hpp"

namespace puzzlescope::y2015::day07 {
namespace {

constexpr Subject kDay{2015, 7};

/// Inputs from 0 up are wires, and -1 − n is the number n.
struct PlainGate {
  int kind, first, second;
};

/// Sweeps the gates as often as there are wires. Gives wire a's signal, or -1.
int oracle(const std::vector<PlainGate>& gates) {
  std::vector<int> values(gates.size(), -1);
  const auto valueOf = [&](int input) { return input < 0 ? -1 - input : values[input]; };
  for (int turn = 0; turn < length(gates) * length(gates); ++turn) {
    const auto [kind, first, second] = gates[turn % gates.size()];
    const int p = valueOf(first);
    const int q = valueOf(second);
    if (p < 0 || (kind >= 2 && q < 0)) continue;
    const bool stays = q >= 0 && q < 16;
    values[turn % gates.size()] = std::array{
        p, 65535 - p, p & q, p | q, stays ? (p << q) % 65536 : 0, stays ? p >> q : 0}[kind];
  }
  return values[0];
}

TEST(Y2015Day07, MatchesTheOracleOnRandomCircuits) {
  const std::array patterns{"{}",       "NOT {}",       "{} AND {}",
                            "{} OR {}", "{} LSHIFT {}", "{} RSHIFT {}"};
  const auto nameOf = [](int input) {
    return input < 0 ? format("{}", -1 - input) : format("{}", static_cast<char>('a' + input));
  };
  for (int seed = 0; seed < 1500; ++seed) {
    Random random(seed);
    std::vector<PlainGate> gates(random.between(2, 10));
    const auto pickInput = [&](int wire) {
      if (random.percent(3)) return random.below(length(gates));
      if (wire + 1 < length(gates) && random.percent(70)) {
        return random.between(wire + 1, length(gates) - 1);
      }
      return -1 - random.below(random.percent(50) ? 20 : 65536);
    };
    Text text;
    for (const int wire : random.permutation(length(gates))) {
      gates[wire] = {random.below(6), pickInput(wire), pickInput(wire)};
      text(patterns[gates[wire].kind], nameOf(gates[wire].first), nameOf(gates[wire].second));
      text(" -> {}\n", nameOf(wire));
    }
    const int first = oracle(gates);
    gates[1] = {0, -1 - first, -1};
    ASSERT_EQ(kDay.solve(text), first < 0 ? answers("none", "none") : answers(first, oracle(gates)))
        << text;
    if (seed < 40) ASSERT_TRUE(kDay.tellsStory(text)) << text;
  }
}

TEST(Y2015Day07, FollowsAVeryLongChain) {
  Text text;
  text("w0 -> a\n5 -> b\nb -> w20001\n");
  for (int wire = 0; wire <= 20'000; ++wire) text("NOT w{} -> w{}\n", wire + 1, wire);
  EXPECT_EQ(kDay.solve(text), answers(65530, 5));
}

TEST(Y2015Day07, ReadsAndOverridesOtherWires) {
  const std::string text = "3 -> p\np LSHIFT 1 -> q\nr -> s\n";
  EXPECT_EQ(kDay.solve(text), answers("none", "none"));
  EXPECT_EQ(kDay.solve(text, "wire=q"), answers(6, "none"));
  EXPECT_EQ(kDay.solve(text, "wire=q override=p"), answers(6, 12));
  for (const char* settings : {"", "wire=r", "wire=s", "wire=q override=r", "wire=q override=1"}) {
    EXPECT_TRUE(kDay.tellsStory(text, settings)) << settings;
  }
}

TEST(Y2015Day07, RefusesBadInstructions) {
  EXPECT_EQ(kDay.error("1 -> a\n2 -> a\n"), "2:1: wire a already has a source");
  EXPECT_TRUE(kDay.error("b XOR c -> a\n").starts_with("1:3: expected AND, OR"));
  EXPECT_TRUE(kDay.error("65536 -> a\n").starts_with("1:1:"));
  EXPECT_TRUE(kDay.error("1 -> 2\n").starts_with("1:6: expected a wire"));
}

TEST(Y2015Day07, RecognisesItsSlips) {
  EXPECT_TRUE(kDay.blames("9 -> b\nc OR b -> a\nb LSHIFT 3 -> c\n", 1, "9", "must wait"));
  EXPECT_TRUE(kDay.blames("40000 -> b\nb LSHIFT 2 -> a\n", 1, "160000", "not cut"));
  EXPECT_TRUE(kDay.blames("40000 -> b\nb -> a\n", 1, "-25536", "signed"));
  EXPECT_TRUE(kDay.blames("3 -> b\nb LSHIFT 2 -> a\n", 2, "12", "Clear every wire"));
}

}  // namespace
}  // namespace puzzlescope::y2015::day07
