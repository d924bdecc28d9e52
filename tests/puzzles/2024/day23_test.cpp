#include <bit>
#include <set>

#include "puzzle/catalogue.hpp"
#include "reading/narration.hpp"
#include "support/solving.hpp"

namespace puzzlescope::y2024::day23 {
namespace {

constexpr Subject kDay{2024, 23};

/// Tries every set of computers. The names are sorted.
Answers oracle(const std::vector<std::string>& names, const std::vector<unsigned>& links) {
  int trios = 0;
  int largest = 0;
  std::string password;
  for (unsigned set = 1; set < 1U << names.size(); ++set) {
    bool linked = true;
    for (int i = 0; i < length(names); ++i) {
      linked = linked && ((set >> i & 1) == 0 || (set & ~links[i]) == 1U << i);
    }
    if (!linked) continue;
    std::string joined;
    for (int i = 0; i < length(names); ++i) {
      if ((set >> i & 1) != 0) joined += "," + names[i];
    }
    const int size = std::popcount(set);
    trios += size == 3 && joined.find(",t") != std::string::npos ? 1 : 0;
    if (size >= largest) password = size == largest ? "undecided" : joined.substr(1);
    largest = std::max(largest, size);
  }
  return answers(trios, password);
}

TEST(Y2024Day23, MatchesTheOracleOnRandomNetworks) {
  for (int seed = 0; seed < 1200; ++seed) {
    Random random(seed);
    std::set<std::string> distinct;
    for (const int count = random.between(2, 10); length(distinct) < count;) {
      std::string name(seed % 2 == 0 ? 2 : random.between(1, 3), ' ');
      for (char& letter : name) letter = random.pick("abksttuz");
      distinct.insert(name);
    }
    const std::vector<std::string> names(distinct.begin(), distinct.end());
    std::vector<unsigned> links(names.size());
    const int density = random.between(10, 80);
    std::string text;
    for (const int pair : random.permutation(length(names) * length(names))) {
      const int a = pair / length(names);
      const int b = pair % length(names);
      if (a == b || (!text.empty() && !random.percent(density))) continue;
      links[a] |= 1U << b;
      links[b] |= 1U << a;
      append(text, "{}-{}\n", names[a], names[b]);
    }
    ASSERT_EQ(kDay.solve(text), oracle(names, links)) << text;
    if (seed < 40) ASSERT_TRUE(kDay.tellsStory(text)) << text;
  }
}

TEST(Y2024Day23, SolvesSamplesAlikeByBothMethods) {
  const std::string sample = kDay.sample(1);
  EXPECT_EQ(kDay.solve(sample), kDay.solve(sample + "a-b\n"));
}

TEST(Y2024Day23, FindsAPartyWiderThanAWord) {
  const auto name = [](int i) {
    return format("{}{}", static_cast<char>('a' + i / 26), static_cast<char>('a' + i % 26));
  };
  std::string text;
  std::string password = name(0);
  for (int a = 1; a < 80; ++a) {
    for (int b = a < 70 ? 0 : a - 60; b < a; ++b) append(text, "{}-{}\n", name(a), name(b));
    if (a < 70) password += "," + name(a);
  }
  EXPECT_EQ(kDay.solve(text), answers(0, password));
}

TEST(Y2024Day23, RefusesBadInput) {
  EXPECT_EQ(kDay.error("ab-cd\nab-ab\n"), "2:1: a computer cannot be linked to itself");
  EXPECT_TRUE(kDay.error("ab-cd\nab cd\n").starts_with("2:3: expected"));
}

TEST(Y2024Day23, RecognisesItsSlips) {
  EXPECT_TRUE(kDay.blames("at-bb\nbb-cc\nat-cc\n", 1, "1", "anywhere in a name"));
  EXPECT_TRUE(kDay.blames("ta-tb\ntb-cc\nta-cc\n", 1, "2", "once for each"));
  EXPECT_TRUE(kDay.blames("ta-bb\nbb-cc\ncc-ta\n", 1, "0", "one way only"));
  const char* const decoys = "aa-xa\nbb-xb\ntc-xc\naa-bb\nbb-tc\ntc-aa\n";
  EXPECT_TRUE(kDay.blames(decoys, 2, "aa,xa", "greedily"));
  EXPECT_TRUE(kDay.blames(decoys, 2, "aabbtc", "run together"));
}

TEST(Y2024Day23, SolvesADenseNetworkWithFewTrios) {
  std::string text = "t0-t1\nt1-t2\nt0-t2\n";
  for (int pair = 0; pair < 450 * 450; ++pair) append(text, "a{}-b{}\n", pair / 450, pair % 450);
  EXPECT_EQ(kDay.solve(text), answers(1, "t0,t1,t2"));
}

TEST(Y2024Day23, KeepsThePartysNamesSecretInTheCloseUp) {
  const Narration narration(findPuzzle(2024, 23), "aa-bb\nbb-cc\naa-cc\ncc-dd\n", "");
  const Scene scene = narration.scene(narration.stepOf({1, 0}));
  int names = 0;
  for (const Mark& mark : scene.panes.front().world.marks) {
    if (mark.text.empty()) continue;
    EXPECT_EQ(mark.text[0], kSecretOpen);
    ++names;
  }
  EXPECT_EQ(names, 3);
}

}  // namespace
}  // namespace puzzlescope::y2024::day23
