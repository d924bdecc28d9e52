#include <map>
#include <set>

#include "puzzle/catalogue.hpp"
#include "puzzle/solve.hpp"
#include "story/story.hpp"
#include "support/solving.hpp"

namespace puzzlescope::y2015::day22 {
namespace {

constexpr Subject kDay{2015, 22};

enum Mistake { kNo, kOwnTurnOnly, kNoRecast, kCredit, kBothTurns, kUndying, kEffectsFirst };

/// Dijkstra's algorithm over every turn, with the rules written out afresh.
struct Oracle {
  int boss, damage;
  int hp = 50, mana = 500, heal = 2;
  std::array<int, 5> cost{53, 73, 113, 173, 229}, power{4, 2, 7, 3, 101}, turns{0, 0, 6, 6, 5};

  struct State {
    int spent, boss, hp, mana;
    bool bossNext;
    std::array<int, 5> timers;
    auto operator<=>(const State&) const = default;
  };

  std::string text() const { return format("Hit Points: {}\nDamage: {}\n", boss, damage); }

  std::string settings() const {
    return format("hp={} mana={} drain.heal={} ", hp, mana, heal) +
           format("missile.cost={} missile.damage={} ", cost[0], power[0]) +
           format("drain.cost={} drain.damage={} ", cost[1], power[1]) +
           format("shield.cost={} shield.armor={} shield.turns={} ", cost[2], power[2], turns[2]) +
           format("poison.cost={} poison.damage={} poison.turns={} ", cost[3], power[3], turns[3]) +
           format("recharge.cost={} recharge.mana={} recharge.turns={}", cost[4], power[4],
                  turns[4]);
  }

  std::string cheapest(bool hard, Mistake mistake = kNo) const {
    std::set<State> open{{0, boss, hp, mana, false, {}}};
    while (!open.empty()) {
      State s = open.extract(open.begin()).value();
      if (s.boss <= 0) return format("{}", s.spent);
      if (hard && (!s.bossNext || mistake == kBothTurns)) --s.hp;
      if (s.hp <= 0 && mistake != kUndying && mistake != kEffectsFirst) continue;
      const std::array<int, 5> before = s.timers;
      if (!s.bossNext || mistake != kOwnTurnOnly) tick(s);
      if (s.boss <= 0) return format("{}", s.spent);
      if (s.hp <= 0 && mistake != kUndying) continue;
      s.bossNext = !s.bossNext;
      if (s.bossNext) {
        castEach(s, mistake == kNoRecast ? before : s.timers, mistake == kCredit, open);
      } else {
        s.hp -= std::max(1, damage - (s.timers[2] > 0 ? power[2] : 0));
        if (s.hp > 0) open.insert(s);
      }
    }
    return "none";
  }

  void tick(State& s) const {
    if (s.timers[3] > 0) s.boss -= power[3];
    if (s.timers[4] > 0) s.mana += power[4];
    for (int& timer : s.timers) timer = std::max(timer - 1, 0);
  }

  void castEach(const State& s, std::array<int, 5> busy, bool credit, std::set<State>& open) const {
    for (int spell = 0; spell < 5; ++spell) {
      if (busy[spell] > 0 || (cost[spell] > s.mana && !credit)) continue;
      State next = s;
      next.spent += cost[spell];
      next.mana -= cost[spell];
      next.timers[spell] = turns[spell];
      if (spell < 2) next.boss -= power[spell];
      if (spell == 1) next.hp += heal;
      open.insert(next);
    }
  }
};

Oracle randomTable(Random& random) {
  Oracle game{random.between(1, 30), random.between(0, 9)};
  game.hp = random.between(1, 14);
  game.mana = random.between(0, 40);
  game.heal = random.between(0, 3);
  for (int spell = 0; spell < 5; ++spell) {
    game.cost[spell] = random.between(1, 12);
    game.power[spell] = random.between(spell == 1 ? 1 : 0, 7);
    if (spell >= 2) game.turns[spell] = random.between(1, 7);
  }
  return game;
}

std::string methodOf(std::string_view text, std::string_view settings) {
  const Solved solved(findPuzzle(2015, 22), text, settings);
  return unmarked(solved.puzzle.tellStory(solved.job)->method);
}

TEST(Y2015Day22, MatchesTheOracleOnRandomSpellTables) {
  for (int seed = 0; seed < 600; ++seed) {
    Random random(seed);
    const Oracle game = randomTable(random);
    ASSERT_EQ(kDay.solve(game.text(), game.settings()),
              answers(game.cheapest(false), game.cheapest(true)))
        << game.text() << game.settings();
    if (seed >= 40) continue;
    const std::string own = seed % 2 == 0 ? "" : " spells=poison,drain,shield,recharge,poison";
    ASSERT_TRUE(kDay.tellsStory(game.text(), game.settings() + own)) << seed;
  }
}

TEST(Y2015Day22, MatchesTheOracleOnTheUsualSpells) {
  for (int boss = 3; boss < 70; boss += 6) {
    const Oracle game{boss, 9 + boss % 5};
    EXPECT_EQ(kDay.solve(game.text()), answers(game.cheapest(false), game.cheapest(true))) << boss;
  }
}

TEST(Y2015Day22, SettlesAHugeBoss) {
  EXPECT_EQ(kDay.solve("Hit Points: 500\nDamage: 10\n"), answers("none", "none"));
}

TEST(Y2015Day22, JudgesTheUsersOwnFight) {
  const auto says = [](const char* settings, const char* words) {
    return methodOf("Hit Points: 12\nDamage: 9\n", settings).find(words) != std::string::npos;
  };
  EXPECT_TRUE(
      says("spells=drain,drain,missile,missile",
           "On turn 7 the boss falls, for 252 mana. The best fight costs 159, which is 93"));
  EXPECT_TRUE(says("spells=missile,missile,missile", "for 159 mana. No win is cheaper."));
  EXPECT_TRUE(says("spells=shield,shield", "On turn 3 Shield is illegal: it has 4 turns"));
  EXPECT_TRUE(says("spells=recharge mana=200", "On turn 1 Recharge is illegal: it costs 229"));
  EXPECT_TRUE(says("spells=shield,drain mana=120", "On turn 3 the wizard can cast nothing"));
  EXPECT_TRUE(says("spells=missile hp=9", "On turn 2 the wizard dies of the attack"));
  EXPECT_TRUE(says("spells=missile hp=11", "hard mode: On turn 3 the wizard dies of hard mode"));
  EXPECT_TRUE(says("spells=missile", "On turn 3 the list of spells runs out"));
  EXPECT_EQ(kDay.solve("Hit Points: 12\nDamage: 9\n", "spells=drain"), answers(159, 159));
}

TEST(Y2015Day22, RefusesOtherBosses) {
  EXPECT_EQ(kDay.error("Hit Points: 0\nDamage: 3\n"), "1:13: the boss needs at least 1 hit point");
  EXPECT_TRUE(kDay.error("Hit Points: 9\nDamage: 3\nArmor: 1\n").starts_with("3:1:"));
  EXPECT_NE(kDay.error("Hit Points: 9\nDamage: 3\n", "spells=fireball"), "");
}

TEST(Y2015Day22, RecognisesItsSlips) {
  const std::map<Mistake, const char*> words{{kOwnTurnOnly, "only on the player's turn"},
                                             {kNoRecast, "cannot be recast"},
                                             {kCredit, "without the mana"},
                                             {kBothTurns, "on both turns"},
                                             {kUndying, "fights on"},
                                             {kEffectsFirst, "before the hard-mode loss"}};
  for (const auto& [mistake, description] : words) {
    int caught = 0;
    for (int seed = 0; seed < 2000 && caught < 3; ++seed) {
      Random random(seed);
      const Oracle game = randomTable(random);
      const std::string right = game.cheapest(true);
      if (right == "none") continue;
      const std::string wrong = game.cheapest(true, mistake);
      if (wrong == "none" || wrong == right) continue;
      ++caught;
      EXPECT_TRUE(kDay.blames(game.text(), 2, wrong, description, game.settings())) << seed;
    }
    EXPECT_EQ(caught, 3) << description;
  }
}

}  // namespace
}  // namespace puzzlescope::y2015::day22
