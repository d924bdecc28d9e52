#include "support/solving.hpp"

namespace puzzlescope::y2015::day12 {
namespace {

constexpr Subject kDay{2015, 12};

/// The oracle adds a document up as it writes it.
struct Written {
  std::int64_t all = 0;
  std::int64_t withoutRed = 0;
  bool isRed = false;
};

Written writeValue(Random& random, int depth, Text& text) {
  const std::array strings{"red",   "r\\u0065d", "reds", "",          "re",         "7",
                           "\\red", "\\\"red",   "a",    "}]\\\\,{é", "ultraviolet"};
  const auto space = [&] { text(random.percent(85) ? "" : (random.percent(50) ? " " : "\n")); };
  Written value;
  const int kind = depth == 0 ? random.below(2) : random.between(depth < 4 ? 0 : 2, 6);
  if (kind < 2) {
    text("{}", "[{"[kind]);
    bool holdsRed = false;
    for (int left = random.below(5); left > 0; --left) {
      space();
      if (kind == 1) text(random.percent(80) ? "\"{}\":" : "\"{}\" : ", strings[random.below(11)]);
      const Written item = writeValue(random, depth + 1, text);
      value.all += item.all;
      value.withoutRed += item.withoutRed;
      holdsRed = holdsRed || item.isRed;
      space();
      if (left > 1) text(",");
    }
    space();
    text("{}", "]}"[kind]);
    if (holdsRed && kind == 1) value.withoutRed = 0;
  } else if (kind < 4) {
    value.all = value.withoutRed =
        static_cast<std::int64_t>(random.next()) >> random.between(12, 63);
    text(std::array{"{}", "{}", "{}", "{}.0", "{}E+0"}[random.below(5)], value.all);
  } else if (kind < 6) {
    const int string = random.below(11);
    text("\"{}\"", strings[string]);
    value.isRed = string < 2;
  } else {
    text(std::array{"true", "false", "null"}[random.below(3)]);
  }
  return value;
}

TEST(Y2015Day12, MatchesTheOracleOnRandomDocuments) {
  for (int seed = 0; seed < 3000; ++seed) {
    Random random(seed);
    Text text;
    const Written sums = writeValue(random, 0, text);
    ASSERT_EQ(kDay.solve(text), answers(sums.all, sums.withoutRed)) << text;
    if (seed < 60 && text.find("E+") == Text::npos) ASSERT_TRUE(kDay.tellsStory(text)) << text;
  }
}

TEST(Y2015Day12, AddsFractionsAndExponentsExactly) {
  EXPECT_EQ(kDay.solve(R"([0.1,0.2,-1e1,{"a":25e-3,"b":"red"}])"), answers("-9.675", "-9.7"));
  EXPECT_EQ(kDay.solve("[1.5,98.5]"), answers(100, 100));
  EXPECT_EQ(kDay.solve("[1e30]"), answers("undecided", "undecided"));
  EXPECT_EQ(kDay.solve("[1e-30]"), answers("undecided", "undecided"));
  for (const char* text : {"[1e30]", "7", "null", "\"red\""}) EXPECT_TRUE(kDay.tellsStory(text));
}

TEST(Y2015Day12, NestsUpToItsLimit) {
  const auto nested = [](int depth) {
    return std::string(depth, '[') + "3" + std::string(depth, ']');
  };
  EXPECT_EQ(kDay.solve(nested(10'000)), answers(3, 3));
  EXPECT_EQ(kDay.error(nested(10'001)), "1:10001: brackets nest more than 10000 deep");
}

TEST(Y2015Day12, RefusesWhatIsNotJson) {
  for (const char* text : {"[1,]", "[1}", "[1", "[1],", "[1]]", "{\"a\"}", "{\"a\":1,}", "{1:2}",
                           "[01]", "[-]", "[1.]", "[.5]", "[\"a]", R"(["\q"])", "[tru]", "[1 2]"}) {
    EXPECT_NE(kDay.error(text), "") << text;
  }
  EXPECT_TRUE(kDay.error("[1,\n{\"a\":2]").starts_with("2:7: expected a comma or }"));
}

TEST(Y2015Day12, RecognisesItsSlips) {
  const std::string text = R"([-1,[20,"red"],{"red":300},{"a":"red","b":5,"c":[4000]}])";
  EXPECT_TRUE(kDay.blames(text, 1, "4326", "Minus signs"));
  EXPECT_TRUE(kDay.blames(text, 2, "299", "Arrays"));
  EXPECT_TRUE(kDay.blames(text, 2, "19", "property named"));
  EXPECT_TRUE(kDay.blames(text, 2, "4319", "own numbers"));
}

}  // namespace
}  // namespace puzzlescope::y2015::day12
