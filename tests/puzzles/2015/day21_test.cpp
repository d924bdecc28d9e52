#include <set>

#include "puzzles/2015/day21_rpg_simulator/solver.hpp"
#include "support/solving.hpp"

namespace puzzlescope::y2015::day21 {
namespace {

constexpr Subject kDay{2015, 21};

enum Mistake { kNo, kBossFirst, kRoundsDown, kNeedsArmour, kTwoRings, kTwinRings };

bool winsBlowByBlow(Fighter player, Fighter boss, Mistake mistake) {
  const int dealt = std::max(1, player.damage - boss.armour);
  const int taken = std::max(1, boss.damage - player.armour);
  if (mistake == kRoundsDown) return boss.hitPoints / dealt <= player.hitPoints / taken;
  if (mistake == kBossFirst) player.hitPoints -= taken;
  for (; player.hitPoints > 0; player.hitPoints -= taken) {
    boss.hitPoints -= dealt;
    if (boss.hitPoints <= 0) return true;
  }
  return false;
}

/// -1 stands for an empty slot.
std::vector<std::array<int, 4>> baskets(Mistake mistake) {
  std::vector<std::array<int, 4>> all;
  for (int number = 0; number < 5 * 6 * 7 * 7; ++number) {
    const auto slot = [](int choice, int first) { return choice == 0 ? -1 : first + choice - 1; };
    const std::array basket{number % 5, slot(number / 5 % 6, 5), slot(number / 30 % 7, 10),
                            slot(number / 210, 10)};
    if (basket[2] >= 0 && basket[2] == basket[3] && mistake != kTwinRings) continue;
    if (mistake == kNeedsArmour && basket[1] < 0) continue;
    if (mistake != kTwoRings || std::min(basket[2], basket[3]) >= 0) all.push_back(basket);
  }
  return all;
}

Answers oracle(Fighter boss, int hitPoints, Mistake mistake = kNo) {
  std::set<int> wins, losses;
  for (const auto& basket : baskets(mistake)) {
    Fighter player{hitPoints, 0, 0};
    int cost = 0;
    for (const int item : basket) {
      if (item < 0) continue;
      cost += kShop[item].cost;
      player.damage += kShop[item].damage;
      player.armour += kShop[item].armour;
    }
    (winsBlowByBlow(player, boss, mistake) ? wins : losses).insert(cost);
  }
  return {wins.empty() ? "none" : format("{}", *wins.begin()),
          losses.empty() ? "none" : format("{}", *losses.rbegin())};
}

Fighter randomBoss(Random& random) {
  return {random.between(1, 130), random.below(14), random.below(9)};
}

std::string textOf(Fighter boss) {
  return format("Hit Points: {}\nDamage: {}\nArmor: {}\n", boss.hitPoints, boss.damage,
                boss.armour);
}

TEST(Y2015Day21, MatchesTheOracleOnRandomBosses) {
  for (int seed = 0; seed < 200; ++seed) {
    Random random(seed);
    const Fighter boss = randomBoss(random);
    const int hitPoints = random.between(1, 120);
    const std::string settings = format("hp={}", hitPoints);
    ASSERT_EQ(kDay.solve(textOf(boss), settings), oracle(boss, hitPoints))
        << textOf(boss) << settings;
    if (seed < 12) ASSERT_TRUE(kDay.tellsStory(textOf(boss), settings)) << seed;
  }
}

TEST(Y2015Day21, HandlesTheLargestNumbers) {
  const std::string text = textOf({kLargestStat, 1, kLargestStat});
  EXPECT_EQ(kDay.solve(text, "hp=1000000000"), answers(8, "none"));
  EXPECT_TRUE(kDay.tellsStory(text, "hp=1000000000"));
}

TEST(Y2015Day21, WantsAllThreeNumbers) {
  EXPECT_NE(kDay.error("Hit Points: 9\nDamage: 3\n"), "");
  EXPECT_EQ(kDay.error(textOf({0, 1, 1})), "1:13: the boss needs at least 1 hit point");
}

TEST(Y2015Day21, RecognisesItsSlips) {
  const std::array words{"",          "tie in blows", "rounded down", "always bought",
                         "two rings", "same ring"};
  for (const Mistake mistake : {kBossFirst, kRoundsDown, kNeedsArmour, kTwoRings, kTwinRings}) {
    int caught = 0;
    for (int seed = 0; seed < 30; ++seed) {
      Random random(seed);
      const Fighter boss = randomBoss(random);
      const Answers right = oracle(boss, 100);
      const Answers wrong = oracle(boss, 100, mistake);
      for (int part = 0; part < 2; ++part) {
        if (wrong[part] == right[part] || wrong[part] == "none" || right[part] == "none") continue;
        ++caught;
        EXPECT_TRUE(kDay.blames(textOf(boss), part + 1, wrong[part], words[mistake])) << seed;
      }
    }
    EXPECT_GT(caught, 0) << words[mistake];
  }
}

}  // namespace
}  // namespace puzzlescope::y2015::day21
