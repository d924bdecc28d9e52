#include <algorithm>
#include <set>

#include "support/solving.hpp"

namespace puzzlescope::y2024::day05 {
namespace {

constexpr Subject kDay{2024, 5};

using Rules = std::set<std::pair<int, int>>;

bool obeys(const std::vector<int>& pages, const Rules& rules) {
  for (int i = 0; i < length(pages); ++i) {
    for (int j = 0; j < i; ++j) {
      if (rules.contains({pages[i], pages[j]})) return false;
    }
  }
  return true;
}

/// Tries every order of every update.
Answers oracle(const Rules& rules, const std::vector<std::vector<int>>& updates) {
  std::array<int, 2> sums{};
  Answers failures;
  for (std::vector<int> pages : updates) {
    const int part = obeys(pages, rules) ? 0 : 1;
    std::set<int> middles;
    if (part == 0) {
      middles.insert(pages[pages.size() / 2]);
    } else {
      std::ranges::sort(pages);
      do {
        if (obeys(pages, rules)) middles.insert(pages[pages.size() / 2]);
      } while (std::next_permutation(pages.begin(), pages.end()));
    }
    if (middles.size() == 1 && pages.size() % 2 == 1) {
      sums[part] += *middles.begin();
    } else if (failures[part].empty()) {
      failures[part] = middles.empty() ? "none" : "undecided";
    }
  }
  for (int part = 0; part < 2; ++part) {
    if (failures[part].empty()) failures[part] = format("{}", sums[part]);
  }
  return failures;
}

TEST(Y2024Day05, MatchesTheOracleOnRandomQueues) {
  for (int seed = 0; seed < 2000; ++seed) {
    Random random(seed);
    const std::vector<int> names = random.permutation(seed % 4 == 0 ? 200 : 90);
    const int lowest = seed % 4 == 0 ? 0 : 10;
    const int density = seed % 3 == 0 ? 80 : 100;
    Rules rules;
    std::string text;
    for (const int pair : random.permutation(49)) {
      const int a = pair / 7;
      const int b = pair % 7;
      if (pair != 1 && !random.percent(a < b ? density : seed % 5 == 0 ? 4 : 0)) continue;
      rules.insert({names[a] + lowest, names[b] + lowest});
      append(text, "{}|{}\n", names[a] + lowest, names[b] + lowest);
    }
    std::vector<std::vector<int>> updates(random.between(1, 4));
    for (std::vector<int>& pages : updates) {
      pages = random.permutation(7);
      pages.resize(random.below(3) * 2 + (random.percent(4) ? 2 : 1));
      if (random.percent(40)) std::ranges::sort(pages);
      for (int i = 0; i < length(pages); ++i) {
        pages[i] = names[pages[i]] + lowest;
        append(text, i == 0 ? "\n{}" : ",{}", pages[i]);
      }
    }
    ASSERT_EQ(kDay.solve(text), oracle(rules, updates)) << text;
    if (seed < 40) ASSERT_TRUE(kDay.tellsStory(text)) << text;
  }
}

TEST(Y2024Day05, SolvesSamplesAlikeByBothMethods) {
  const std::string sample = kDay.sample(1);
  EXPECT_EQ(kDay.solve(sample), kDay.solve("100|101\n" + sample));
}

TEST(Y2024Day05, SortsALongChain) {
  std::string rules;
  std::string update;
  for (int page = 2001; page > 1; --page) {
    append(rules, "{}|{}\n", page - 1, page);
    append(update, "{},", page);
  }
  EXPECT_EQ(kDay.solve(rules + "\n" + update + "1\n"), answers(0, 1001));
  EXPECT_TRUE(kDay.tellsStory(rules + "\n" + update + "1\n"));
}

TEST(Y2024Day05, RefusesBadInput) {
  EXPECT_EQ(kDay.error("11|22\n\n11,22,11\n"), "3:7: page 11 is in this update twice");
  EXPECT_NE(kDay.error("11|22\n").find("a blank line and the updates"), std::string::npos);
  EXPECT_TRUE(kDay.error("11|22\n\n11,2x,33\n").starts_with("3:5: expected"));
}

TEST(Y2024Day05, RecognisesItsSlips) {
  EXPECT_TRUE(kDay.blames("30|10\n10|20\n\n10,20,30\n", 1, "20", "Only neighbouring"));
  const char* const text = "1|2\n2|7\n1|7\n7|20\n2|20\n\n1,2,7\n20,2,7\n7,2,1\n";
  EXPECT_TRUE(kDay.blames(text, 1, "7", "after the middle"));
  EXPECT_TRUE(kDay.blames(text, 2, "11", "already in order"));
  EXPECT_TRUE(kDay.blames(text, 2, "4", "before the update is reordered"));
  EXPECT_TRUE(kDay.blames(text, 2, "8", "single pass"));
}

TEST(Y2024Day05, SolvesAroundSixtyFourPages) {
  for (int last = 72; last <= 75; ++last) {
    std::string text;
    for (int later = 11; later <= last; ++later) {
      for (int page = 10; page < later; ++page) append(text, "{}|{}\n", page, later);
    }
    append(text, "\n10,{},{}\n{},10,11\n", last - 1, last, last);
    EXPECT_EQ(kDay.solve(text), answers(last - 1, 11));
  }
}

}  // namespace
}  // namespace puzzlescope::y2024::day05
