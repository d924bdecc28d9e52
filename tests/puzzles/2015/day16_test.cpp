#include "puzzle/catalogue.hpp"
#include "puzzles/2015/day16_aunt_sue/solver.hpp"
#include "reading/inspect.hpp"
#include "support/solving.hpp"

namespace puzzlescope::y2015::day16 {
namespace {

constexpr Subject kDay{2015, 16};

TEST(Y2015Day16, MatchesTheOracleOnRandomAunts) {
  for (int seed = 0; seed < 3000; ++seed) {
    Random random(seed);
    std::array<int, kCompounds> tape{};
    std::string settings;
    for (int i = 0; i < kCompounds; ++i) {
      tape[i] = random.below(seed % 4 == 0 ? 40 : 12);
      append(settings, "{}={} ", kReadings[i].key, tape[i]);
    }
    std::string text;
    Answers expected{"none", "none"};
    for (int aunts = random.between(1, 8); aunts > 0; --aunts) {
      const int number = random.below(2000);
      append(text, "Sue {}:", number);
      std::vector<int> compounds = random.permutation(kCompounds);
      compounds.resize(random.percent(85) ? 3 : random.below(5));
      std::array fits{true, true};
      for (const int i : compounds) {
        const std::string name = kReadings[i].key;
        const int count = random.percent(55) ? tape[i] : random.below(12);
        append(text, i == compounds[0] ? " {}: {}" : ", {}: {}", name, count);
        fits[0] &= count == tape[i];
        fits[1] &= name == "cats" || name == "trees"             ? count > tape[i]
                   : name == "pomeranians" || name == "goldfish" ? count < tape[i]
                                                                 : count == tape[i];
      }
      text += '\n';
      for (int i = 0; i < 2; ++i) {
        if (fits[i]) expected[i] = expected[i] == "none" ? format("{}", number) : "undecided";
      }
    }
    ASSERT_EQ(kDay.solve(text, settings), expected) << settings << "\n" << text;
    if (seed < 30) ASSERT_TRUE(kDay.tellsStory(text, settings)) << settings << "\n" << text;
  }
}

TEST(Y2015Day16, NoticesAnyDamagedCharacter) {
  const std::string line = "Sue 12: pomeranians: 10, cats: 1, goldfish: 9\n";
  for (int i = 0; i + 1 < length(line); ++i) {
    std::string damaged = line;
    damaged[i] = 'x';
    EXPECT_NE(kDay.error(damaged), "") << damaged;
  }
  EXPECT_EQ(kDay.error("Sue 1: cats: 1, cars: 9, cats: 2\n"), "1:26: she has two counts of cats");
}

TEST(Y2015Day16, RecognisesItsSlips) {
  const char* const text =
      "Sue 10: cars: 0\nSue 20: perfumes: 10\nSue 30: cats: 7\nSue 40: cats: 8\nSue 50: cats: 6\n"
      "Sue 60: cats: 8, trees: 3\n";
  EXPECT_TRUE(kDay.blames(text, 1, "10", "taken as forgotten"));
  EXPECT_TRUE(kDay.blames(text, 1, "20", "first digit"));
  EXPECT_TRUE(kDay.blames(text, 2, "60", "strict"));
  EXPECT_TRUE(kDay.blames(text, 2, "50", "wrong way round"));
}

TEST(Y2015Day16, KeepsTheLastAuntsNumberSecretOnHover) {
  const Narration narration(findPuzzle(2015, 16), "Sue 41: cars: 0\nSue 42: cars: 2\n", "");
  const Inspection inspection = inspect(narration, narration.steps() - 1, {43, 5});
  EXPECT_TRUE(inspection.text.starts_with(format("Sue: {!}", 42))) << inspection.text;
}

}  // namespace
}  // namespace puzzlescope::y2015::day16
