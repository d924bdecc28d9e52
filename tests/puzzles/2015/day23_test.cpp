#include <vector>

#include "support/solving.hpp"

namespace puzzlescope::y2015::day23 {
namespace {

constexpr Subject kDay{2015, 23};
const std::string kCollatz = "jio a, +8\ninc b\njie a, +4\ntpl a\ninc a\njmp +2\nhlf a\njmp -7\n";

struct PlainLine {
  int kind, target, offset;
};

/// Register b at the end, or "" for a program that is still running.
std::string oracle(const std::vector<PlainLine>& lines, UInt128 a) {
  std::array<UInt128, 2> registers{a, 0};
  for (int line = 0, steps = 0; line >= 0 && line < length(lines); ++steps) {
    const auto [kind, target, offset] = lines[line];
    UInt128& value = registers[target];
    if (steps == 1000 || value >> 126 != 0) return "";
    value = std::array{value / 2, value * 3, value + 1, value, value, value}[kind];
    line += kind == 3 || (kind == 4 && value % 2 == 0) || (kind == 5 && value == 1) ? offset : 1;
  }
  return format("{}", registers[1]);
}

TEST(Y2015Day23, MatchesTheOracleOnRandomPrograms) {
  const std::array names{"hlf", "tpl", "inc", "jmp", "jie", "jio"};
  int compared = 0;
  for (int seed = 0; seed < 1500; ++seed) {
    Random random(seed);
    std::vector<PlainLine> lines(random.between(1, 12));
    Text text;
    for (PlainLine& line : lines) {
      line = {random.below(6), random.below(2), random.between(-4, 5)};
      text("{} ", names[line.kind]);
      if (line.kind != 3) text(line.kind > 3 ? "{}, " : "{}", "ab"[line.target]);
      if (line.kind >= 3) text(line.offset < 0 ? "{}" : "+{}", line.offset);
      text("\n");
    }
    const Answers expected{oracle(lines, 0), oracle(lines, 1)};
    if (expected[0].empty() || expected[1].empty()) continue;
    ASSERT_EQ(kDay.solve(text), expected) << text;
    if (++compared < 30) ASSERT_TRUE(kDay.tellsStory(text)) << text;
  }
  EXPECT_GT(compared, 500);
}

TEST(Y2015Day23, FindsEndlessLoopsThoughACounterGrows) {
  EXPECT_EQ(kDay.solve(kCollatz), answers("none", 0));
  EXPECT_EQ(kDay.solve("jmp +0\n"), answers("none", "none"));
  EXPECT_TRUE(kDay.tellsStory(kCollatz));
}

TEST(Y2015Day23, HoldsUpTo128Bits) {
  std::string text;
  for (int line = 0; line < 80; ++line) text += "tpl a\n";
  EXPECT_EQ(kDay.solve(text, "register=a"), answers(0, "147808829414345923316083210206383297601"));
  EXPECT_EQ(kDay.solve(text + "tpl a\n"), answers(0, "undecided"));
  EXPECT_TRUE(kDay.tellsStory(text + "tpl a\n"));
}

TEST(Y2015Day23, RefusesBadLines) {
  EXPECT_TRUE(kDay.error("inc a\ndec a\n").starts_with("2:1: expected hlf"));
  EXPECT_TRUE(kDay.error("inc c\n").starts_with("1:5: expected a or b"));
  EXPECT_NE(kDay.error("inc a\n", "register=c"), "");
}

TEST(Y2015Day23, RecognisesItsSlips) {
  EXPECT_TRUE(kDay.blames(kCollatz, 1, "1", "jump if odd", "a1=6"));
  EXPECT_TRUE(kDay.blames("jmp +2\ninc b\ntpl a\ninc b\njmp +2\ninc a\ninc b\n", 1, "1", "offset"));
  EXPECT_TRUE(kDay.blames("tpl a\nhlf a\n", 1, "852516352", "wrap", "register=a a1=2000000000"));
}

}  // namespace
}  // namespace puzzlescope::y2015::day23
