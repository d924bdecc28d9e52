#include <vector>

#include "support/solving.hpp"

namespace puzzlescope::y2024::day17 {
namespace {

constexpr Subject kDay{2024, 17};

using Code = std::vector<int>;

std::string joined(const Code& digits) {
  std::string text;
  for (const int digit : digits) append(text, text.empty() ? "{}" : ",{}", digit);
  return text;
}

std::string input(UInt128 a, UInt128 b, UInt128 c, const std::string& code) {
  return format("Register A: {}\nRegister B: {}\nRegister C: {}\n\nProgram: {}\n", a, b, c, code);
}

/// Part 1 by the letter of the rules. Small registers reach 0 well within the steps allowed.
std::string oracle(UInt128 a, UInt128 b, UInt128 c, const Code& code) {
  Code output;
  for (int address = 0, steps = 0; address < length(code); ++steps) {
    if (steps == 1500) return "none";
    if (address + 1 == length(code)) return "undecided";
    const int opcode = code[address];
    const UInt128 literal = code[address + 1];
    if (literal == 7 && opcode != 1 && opcode != 3 && opcode != 4) return "undecided";
    const UInt128 combo = std::array<UInt128, 8>{0, 1, 2, 3, a, b, c, 0}[code[address + 1]];
    const UInt128 divided = combo < 128 ? a >> combo : 0;
    address = opcode == 3 && a != 0 ? code[address + 1] : address + 2;
    if (opcode == 0) a = divided;
    if (opcode == 1) b ^= literal;
    if (opcode == 2) b = combo % 8;
    if (opcode == 4) b ^= c;
    if (opcode == 5) output.push_back(static_cast<int>(combo % 8));
    if (opcode == 6) b = divided;
    if (opcode == 7) c = divided;
  }
  return output.empty() ? "none" : joined(output);
}

UInt128 number(const std::string& text) {
  UInt128 value = 0;
  for (const char digit : text) value = value * 10 + (digit - '0');
  return value;
}

TEST(Y2024Day17, MatchesTheOracleOnRandomPrograms) {
  for (int seed = 0; seed < 400; ++seed) {
    Random random(seed);
    Code code(random.between(1, 7));
    for (int& digit : code) digit = random.below(8);
    const std::array<int, 3> start{random.below(5000), random.below(9), random.below(200)};
    const std::string text = input(start[0], start[1], start[2], joined(code));
    ASSERT_EQ(kDay.solve(text)[0], oracle(start[0], start[1], start[2], code)) << text;
    if (seed < 30) ASSERT_TRUE(kDay.tellsStory(text)) << text;
  }
}

/// Part 2 for a loop that drops `bits` bits and prints once, with nothing carried over: every
/// value that prints the end of the program is kept, and grown by another round.
std::string lowestQuine(const Code& code, int bits) {
  std::vector<UInt128> values{0};
  for (int first = length(code) - 1; first >= 0; --first) {
    const std::string wanted = joined({code.begin() + first, code.end()});
    std::vector<UInt128> grown;
    for (const UInt128 value : values) {
      for (unsigned low = 0; low < 1U << bits; ++low) {
        const UInt128 a = value << bits | low;
        if (a != 0 && oracle(a, 0, 0, code) == wanted) grown.push_back(a);
      }
    }
    values = grown;
  }
  return values.empty() ? "none" : format("{}", values[0]);
}

TEST(Y2024Day17, MatchesTheOracleOnRandomLoops) {
  std::array<int, 5> quinesByBits{};
  for (int seed = 0; seed < 400; ++seed) {
    Random random(seed);
    const int bits = 1 + seed % 4;
    Code code{2, 4};
    const auto add = [&](const Code& more) { code.insert(code.end(), more.begin(), more.end()); };
    if (random.percent(70)) add({1, random.below(8)});
    if (bits < 4 && random.percent(60)) add({7, random.pick("\2\5\5"), 4, random.below(8)});
    add(bits < 4 ? Code{0, bits} : Code{0, 1, 0, 3});
    add({5, 5, 3, 0});
    // The free bit doubles the oracle's work each round.
    if (bits == 4 && seed > 8) continue;
    const std::string lowest = lowestQuine(code, bits);
    quinesByBits[bits] += lowest != "none" ? 1 : 0;
    ASSERT_EQ(kDay.solve(input(1, 0, 0, joined(code)))[1], lowest) << joined(code);
  }
  EXPECT_GT(quinesByBits[3], 0);
  EXPECT_GT(quinesByBits[2] + quinesByBits[4], 0);
}

TEST(Y2024Day17, FindsTheLowestQuineAtTwoBitsARound) {
  const Code code{0, 2, 2, 4, 5, 5, 3, 0};
  int lowest = 1 << 14;
  while (oracle(lowest, 0, 0, code) != joined(code)) ++lowest;
  EXPECT_EQ(kDay.solve(input(1, 0, 0, joined(code)))[1], format("{}", lowest));
}

// B sums up all earlier digits, so each digit of A is the XOR of two neighbouring outputs.
TEST(Y2024Day17, SolvesAProgramWhoseRoundsDependOnEarlierOnes) {
  const Code code{7, 0, 4, 1, 1, 2, 1, 2, 5, 5, 0, 3, 3, 0};
  UInt128 a = 0;
  for (int i = length(code) - 1; i >= 0; --i) a = a * 8 + (code[i] ^ (i > 0 ? code[i - 1] : 6));
  ASSERT_EQ(oracle(a, 6, 0, code), joined(code));
  EXPECT_EQ(kDay.solve(input(1, 6, 0, joined(code)))[1], format("{}", a));
  EXPECT_TRUE(kDay.tellsStory(input(1, 6, 0, joined(code))));
}

TEST(Y2024Day17, SamplesPrintThemselves) {
  for (int seed = 1; seed <= 20; ++seed) {
    const std::string text = kDay.sample(seed);
    Code code;
    for (std::size_t at = text.rfind(' ') + 1; at < text.size(); at += 2) {
      code.push_back(text[at] - '0');
    }
    EXPECT_EQ(oracle(number(kDay.solve(text)[1]), 0, 0, code), joined(code));
  }
}

TEST(Y2024Day17, RefusesBadNumbers) {
  EXPECT_EQ(kDay.error(input(~UInt128{0}, 0, 0, "5,4")), "");
  EXPECT_EQ(kDay.error("Register A: 340282366920938463463374607431768211456\n"),
            "1:13: a register holds at most 128 bits");
  EXPECT_TRUE(kDay.error(input(1, 0, 0, "5,8")).starts_with("5:12: expected a digit from 0 to 7"));
  EXPECT_TRUE(kDay.error(input(1, 0, 0, "5,41")).starts_with("5:13: expected a comma"));
}

TEST(Y2024Day17, RecognisesItsSlips) {
  EXPECT_TRUE(kDay.blames(input(3, 1, 0, "1,4,5,5"), 1, "2", "combo operand"));
  EXPECT_TRUE(kDay.blames(input(0, 0, 4294967293, "4,0,5,5"), 1, "-3", "32-bit"));
  EXPECT_TRUE(kDay.blames(input(83, 0, 0, "5,4,0,3,3,0"), 1, "83,10,1", "modulo 8"));
  // The first round drops A's lowest digit unseen.
  EXPECT_TRUE(
      kDay.blames(input(1, 0, 0, "0,1,0,2,5,4,3,0"), 2, format("{}", 034520105), "a lower one"));
}

TEST(Y2024Day17, FindsAUsualQuinePast64Bits) {
  Code code;
  for (int pair = 0; pair < 10; ++pair) code.insert(code.end(), {2, 4});
  code.insert(code.end(), {0, 3, 5, 4, 3, 0});
  UInt128 a = 0;
  for (int i = length(code) - 1; i >= 0; --i) a = (a + code[i]) * 8;
  EXPECT_EQ(kDay.solve(input(a, 0, 0, joined(code))), answers(joined(code), a));
}

}  // namespace
}  // namespace puzzlescope::y2024::day17
