#include <regex>

#include "support/solving.hpp"

namespace puzzlescope::y2024::day03 {
namespace {

constexpr Subject kDay{2024, 3};

Answers oracle(const std::string& text) {
  static const std::regex kInstruction(R"(mul\((\d{1,3}),(\d{1,3})\)|do\(\)|don't\(\))");
  std::int64_t all = 0;
  std::int64_t enabledOnly = 0;
  bool enabled = true;
  for (std::sregex_iterator at(text.begin(), text.end(), kInstruction), end; at != end; ++at) {
    if (!(*at)[1].matched) {
      enabled = at->str() == "do()";
      continue;
    }
    const int product = std::stoi((*at)[1]) * std::stoi((*at)[2]);
    all += product;
    enabledOnly += enabled ? product : 0;
  }
  return answers(all, enabledOnly);
}

TEST(Y2024Day03, MatchesTheOracleOnRandomMemory) {
  const std::array pieces{"mul({},{})", "mul({},{})", "mul(0{},{})", "mul({},", "mul(,{})",
                          "mul({})",    "{})",        "do()",        "don't()", "do(",
                          "\nx",        "mul({}, 1)", "udududud",    "é",       "mul(-{},{})"};
  for (int seed = 0; seed < 500; ++seed) {
    Random random(seed);
    Text text;
    text("mul");
    for (int left = random.below(seed % 50 == 0 ? 2000 : 30); left > 0; --left) {
      const int first = random.below(20'000) >> (seed + left) % 14;
      const int second = random.below(20'000) >> (seed * left) % 14;
      text(pieces[random.below(length(pieces))], first, second);
    }
    ASSERT_EQ(kDay.solve(text), oracle(text)) << text;
    if (seed > 0 && seed < 25) ASSERT_TRUE(kDay.tellsStory(text)) << text;
  }
}

TEST(Y2024Day03, MatchesTheOracleOnASample) {
  EXPECT_EQ(kDay.solve(kDay.sample(1)), oracle(kDay.sample(1)));
}

TEST(Y2024Day03, SumsTextWithNoMulToZero) {
  for (const char* text : {"1 2 3\n", "don't()do()\n"}) {
    EXPECT_EQ(kDay.solve(text), answers(0, 0));
    EXPECT_TRUE(kDay.tellsStory(text));
  }
}

TEST(Y2024Day03, RecognisesItsSlips) {
  EXPECT_TRUE(kDay.blames("mul(1234,2)mul(5,2)", 1, "2478", "four or more"));
  EXPECT_TRUE(kDay.blames("mul(12,2]mul(5,2)", 1, "34", "closing bracket"));
  EXPECT_TRUE(kDay.blames("don't()mul(2,3)\nmul(4,5)do()mul(1,7)", 2, "27", "Each line"));
  EXPECT_TRUE(kDay.blames("do()mul(9,9)don't()mul(5,5)", 2, "106", "run to the end"));
}

}  // namespace
}  // namespace puzzlescope::y2024::day03
