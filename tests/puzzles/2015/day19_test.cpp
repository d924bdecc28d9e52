#include <set>

#include "puzzle/catalogue.hpp"
#include "puzzles/2015/day19_medicine_for_rudolph/solver.hpp"
#include "support/solving.hpp"

namespace puzzlescope::y2015::day19 {
namespace {

constexpr Subject kDay{2015, 19};

using Rules = std::vector<std::pair<std::string, std::string>>;

std::set<std::string> rewrite(const Rules& rules, const std::string& molecule) {
  std::set<std::string> made;
  for (const auto& [from, to] : rules) {
    for (auto at = molecule.find(from); at != std::string::npos; at = molecule.find(from, at + 1)) {
      made.insert(std::string(molecule).replace(at, from.size(), to));
    }
  }
  return made;
}

/// Forwards from e, for rules that never shorten a molecule.
std::string fewestSteps(const Rules& rules, const std::string& molecule) {
  std::set<std::string> seen{"e"};
  std::vector<std::string> level{"e"};
  for (int steps = 0; !level.empty(); ++steps) {
    if (seen.contains(molecule)) return format("{}", steps);
    for (const std::string& smaller : std::exchange(level, {})) {
      for (const std::string& made : rewrite(rules, smaller)) {
        if (made.size() <= molecule.size() && seen.insert(made).second) level.push_back(made);
      }
    }
  }
  return "none";
}

std::string textOf(const Rules& rules, const std::string& molecule) {
  std::string text;
  for (const auto& [from, to] : rules) append(text, "{} => {}\n", from, to);
  return text + "\n" + molecule + "\n";
}

std::string randomWord(Random& random, int least, int most, std::span<const char* const> atoms) {
  std::string word;
  for (int left = random.between(least, most); left > 0; --left)
    word += atoms[random.below(length(atoms))];
  return word;
}

TEST(Y2015Day19, CountsMoleculesUnderAnyRules) {
  constexpr std::array kLetters{"A", "A", "b", "C"};
  for (int seed = 0; seed < 3000; ++seed) {
    Random random(seed);
    const auto letters = std::span(kLetters).first(2 + seed % 3);
    Rules rules(random.between(1, 8));
    for (auto& [from, to] : rules) {
      from = randomWord(random, 1, 3, letters);
      to = randomWord(random, 1, 5, letters);
    }
    const std::string molecule = randomWord(random, 1, 14, letters);
    const PreparedText text(textOf(rules, molecule));
    ASSERT_EQ(countMolecules(parse(text.view())), length(rewrite(rules, molecule))) << text.view();
  }
}

TEST(Y2015Day19, MatchesTheOracleByEveryMethod) {
  const std::array<std::array<const char*, 3>, 3> alphabets{
      {{"H", "O", "N"}, {"Ca", "Si", "Rn"}, {"C", "Ca", "H"}}};
  std::array<int, 3> answeredBy{};
  for (int seed = 0; seed < 900; ++seed) {
    Random random(seed);
    const auto& atoms = alphabets[seed % 3];
    const bool isUsual = random.percent(40);
    Rules rules(random.between(2, 7));
    for (auto& [from, to] : rules) {
      from = &from == &rules[0].first || random.percent(15)
                 ? "e"
                 : randomWord(random, 1, seed % 5 == 0 ? 2 : 1, atoms);
      while (to.size() < from.size())
        to = randomWord(random, isUsual ? 2 : 1, isUsual ? 2 : 3, atoms);
    }
    std::string molecule = seed % 4 == 0 ? randomWord(random, 1, 5, atoms) : "e";
    for (int step = 0; step < 5 && molecule.size() < 5; ++step) {
      const std::set<std::string> made = rewrite(rules, molecule);
      if (!made.empty()) molecule = *std::next(made.begin(), random.below(length(made)));
    }
    const std::string text = textOf(rules, molecule);
    ASSERT_EQ(kDay.solve(text),
              answers(rewrite(rules, molecule).size(), fewestSteps(rules, molecule)))
        << text;
    const PreparedText prepared(text);
    const Derivation derivation = derive(parse(prepared.view()));
    for (const auto [rule, at] : derivation.undone) {
      ASSERT_EQ(molecule.substr(at, rules[rule].second.size()), rules[rule].second) << text;
      molecule.replace(at, rules[rule].second.size(), rules[rule].first);
    }
    answeredBy[derivation.method] += molecule == "e" ? 1 : 0;
    if (seed < 60) ASSERT_TRUE(kDay.tellsStory(text)) << text;
  }
  EXPECT_GT(std::ranges::min(answeredBy), 20);
}

TEST(Y2015Day19, TheChartAgreesWithTheShortcutOnASample) {
  const std::string text = kDay.sample(1);
  EXPECT_EQ(kDay.solve("X => X\n" + text), kDay.solve(text));
}

TEST(Y2015Day19, SearchesThroughRulesThatShrink) {
  EXPECT_EQ(kDay.solve("e => ABC\nBC => D\nAD => E\n\nE\n"), answers(0, 3));
}

TEST(Y2015Day19, WantsRulesABlankLineAndAMolecule) {
  EXPECT_TRUE(kDay.error("e -> H\n\nH\n").starts_with("1:"));
  EXPECT_TRUE(kDay.error("e => H\n\nH\nH\n").starts_with("4:1:"));
  EXPECT_NE(kDay.error("e => H\n"), "");
}

TEST(Y2015Day19, RecognisesItsSlips) {
  const std::string text = "K => KK\nK => S\nK => U\nS => W\n\nKKKS\n";
  EXPECT_TRUE(kDay.blames(text, 1, "10", "Every replacement"));
  EXPECT_TRUE(kDay.blames(text, 1, "4", "first matches"));
  EXPECT_TRUE(kDay.blames(text, 1, "4", "last rule"));
  const std::string nested = "e => HCa\nCa => SiRnFYFAr\n\nHSiRnFYFAr\n";
  EXPECT_TRUE(kDay.blames(nested, 2, "5", "Letters are counted"));
  EXPECT_TRUE(kDay.blames(nested, 2, "3", "taken off once"));
  EXPECT_TRUE(kDay.blames("e => SK\nK => SSSK\n\nSSSSK\n", 2, "4", "counting formula"));
}

TEST(Y2015Day19, ReportsProgressInALongSearch) {
  static int reports = 0;
  const PreparedText text("e => H\nH => HH\nH => HHH\n\n" + std::string(300, 'H'));
  Job job{.text = text.view(),
          .settings = Settings({}, ""),
          .listener = [](double, std::string_view) { ++reports; }};
  findPuzzle(2015, 19).solve(job);
  EXPECT_EQ(job.outcome(2).text, "151");
  EXPECT_GT(reports, 0);
}

}  // namespace
}  // namespace puzzlescope::y2015::day19
