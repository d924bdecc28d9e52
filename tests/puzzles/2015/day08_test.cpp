#include "support/solving.hpp"

namespace puzzlescope::y2015::day08 {
namespace {

constexpr Subject kDay{2015, 8};

// The oracle works backwards: it writes each string from the characters that it holds.
TEST(Y2015Day08, MatchesTheOracleOnRandomStrings) {
  for (int seed = 0; seed < 500; ++seed) {
    Random random(seed);
    Text text;
    int memory = 0;
    const int lines = random.between(1, 6);
    for (int line = 0; line < lines; ++line) {
      text("\"");
      for (int left = random.below(seed % 10 == 0 ? 90 : 9); left > 0; --left, ++memory) {
        const char symbol = random.pick("\\\\\"xx4f ");
        const bool needsEscape = symbol == '\\' || symbol == '"';
        if (random.percent(20)) {
          text("\\x{2x}", static_cast<int>(symbol));
        } else {
          text(needsEscape ? "\\{}" : "{}", symbol);
        }
      }
      text("\"\n");
    }
    int encoded = 0;
    for (const char symbol : text)
      encoded += symbol == '\\' || symbol == '"' || symbol == '\n' ? 2 : 1;
    const int code = length(text) - lines;
    ASSERT_EQ(kDay.solve(text), answers(code - memory, encoded - code)) << text;
    if (seed < 30) ASSERT_TRUE(kDay.tellsStory(text)) << text;
  }
}

TEST(Y2015Day08, RefusesBrokenLiterals) {
  EXPECT_TRUE(kDay.error("\"a\"\nb\"\n").starts_with("2:1: expected an opening quote"));
  EXPECT_TRUE(kDay.error("\"a\\\"\n").starts_with("1:5: expected a closing quote"));
  EXPECT_TRUE(kDay.error("\"\n").starts_with("1:2: expected a closing quote"));
  EXPECT_TRUE(kDay.error("\"a\"b\"\n").starts_with("1:4: expected the end of the line"));
  EXPECT_TRUE(kDay.error("\"\\x4g\"\n").starts_with("1:4: expected two hexadecimal"));
  EXPECT_TRUE(kDay.error("\"\\n\"\n").starts_with("1:3: expected"));
}

TEST(Y2015Day08, RecognisesItsSlips) {
  const std::string text = "\"\\\\x41\"\n\"caf\\xe9\"\n";
  EXPECT_EQ(kDay.solve(text), answers(8, 11));
  EXPECT_TRUE(kDay.blames(text, 1, "4", "outer quotes"));
  EXPECT_TRUE(kDay.blames(text, 1, "10", "Line ends"));
  EXPECT_TRUE(kDay.blames(text, 1, "11", "left to right"));
  EXPECT_TRUE(kDay.blames(text, 1, "7", "UTF-8"));
  EXPECT_TRUE(kDay.blames(text, 2, "7", "outer quotes"));
  EXPECT_TRUE(kDay.blames(text, 2, "8", "backslashes are not"));
}

}  // namespace
}  // namespace puzzlescope::y2015::day08
