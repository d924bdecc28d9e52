// A* over the moments at which the player must choose a spell.
//
// Positions with the same boss, timers and mana income differ only in mana spent and hit points,
// so one that is no better in either is dropped.

#include "solver.hpp"

#include <algorithm>
#include <limits>

#include "estimate.hpp"
#include "math/key_index.hpp"
#include "math/lists.hpp"
#include "math/min_queue.hpp"
#include "puzzle/budget.hpp"
#include "text/scanner.hpp"

namespace puzzlescope::y2015::day22 {
namespace {

constexpr int kMostBossPoints = 1'000'000;
/// A fight whose numbers grow past this is given up, well before they overflow.
constexpr int kLargestNumber = 1 << 30;
constexpr std::int64_t kNever = std::numeric_limits<std::int64_t>::max();

class Search {
 public:
  explicit Search(const Rules& rules) : rules_(rules), estimate_(rules) {
    nodes_.reserve(1024);
    standings_.reserve(1024);
    kinds_.reserve(1024);
  }

  Plan run(Budget& budget) {
    Plan plan;
    Duel first = rules_.start;
    if (!estimate_.canHurt() || rules_.beginOwnTurn(first) != Ending::kNotYet) return plan;
    offer(first, {});
    while (!queue_.empty()) {
      const auto [priority, node] = queue_.pop();
      if (priority >> kTieBits >= cheapestWin_) break;
      const Duel duel = nodes_[node].duel;
      Standing& expanded = standings_[nodes_[node].kind].expanded;
      if (expanded.beats(duel)) continue;
      expanded = {duel.spent, duel.hitPoints};
      ++plan.positionsTried;
      const int queued = length(nodes_);
      for (int spell = 0; spell < kSpellCount; ++spell) playRound(duel, {node, spell});
      if (!budget.spend(length(nodes_) - queued) ||
          std::max({duel.spent, duel.mana, duel.hitPoints}) > kLargestNumber) {
        plan.kind = Outcome::kUndecided;
        break;
      }
    }
    if (plan.kind == Outcome::kNone && cheapestWin_ != kNever) {
      plan.kind = Outcome::kAnswer;
      plan.spent = static_cast<int>(cheapestWin_);
    }
    for (Cast cast = lastCast_; cast.node >= 0; cast = nodes_[cast.node].reachedBy) {
      plan.spells.push_back(cast.spell);
    }
    std::ranges::reverse(plan.spells);
    return plan;
  }

 private:
  /// The low bits of a priority put the healthier of two positions first.
  static constexpr int kTieBits = 12;

  struct Cast {
    int node = -1;
    int spell = 0;
  };

  struct Node {
    Duel duel;
    Cast reachedBy;
    int kind;
  };

  struct Standing {
    int spent = std::numeric_limits<int>::max();
    int hitPoints = 0;

    bool beats(const Duel& duel) const {
      return spent <= duel.spent && hitPoints >= duel.hitPoints;
    }
  };

  /// The latest positions of one kind to be queued and to be expanded.
  struct Standings {
    Standing queued, expanded;
  };

  void playRound(Duel duel, Cast cast) {
    Ending ending = rules_.cast(duel, cast.spell);
    if (ending == Ending::kStillActive || ending == Ending::kTooDear) return;
    if (ending == Ending::kNotYet) ending = rules_.takeBossTurn(duel);
    if (ending == Ending::kNotYet) ending = rules_.beginOwnTurn(duel);
    if (ending == Ending::kWon ? duel.spent < cheapestWin_ : duel.boss <= lowestBoss_) {
      if (ending == Ending::kWon) cheapestWin_ = duel.spent;
      lowestBoss_ = duel.boss;
      lastCast_ = cast;
    }
    if (ending == Ending::kNotYet) offer(duel, cast);
  }

  void offer(const Duel& duel, Cast cast) {
    const std::int64_t bound = duel.spent + estimate_(duel);
    if (bound >= cheapestWin_) return;
    std::uint64_t key = static_cast<std::uint64_t>(duel.refills) << 20 | duel.boss;
    for (const std::uint8_t timer : duel.timers) key = key << 7 | timer;
    const int kind = kinds_.add(key);
    if (kind == length(standings_)) standings_.emplace_back();
    Standings& rivals = standings_[kind];
    if (rivals.queued.beats(duel) || rivals.expanded.beats(duel)) return;
    rivals.queued = {duel.spent, duel.hitPoints};
    queue_.push(bound << kTieBits | std::max((1 << kTieBits) - 1 - duel.hitPoints, 0),
                length(nodes_));
    nodes_.push_back({duel, cast, kind});
  }

  const Rules& rules_;
  Estimate estimate_;
  std::vector<Node> nodes_;
  NumberIndex kinds_;
  std::vector<Standings> standings_;
  MinQueue queue_;
  std::int64_t cheapestWin_ = kNever;
  int lowestBoss_ = kMostBossPoints;
  Cast lastCast_;
};

}  // namespace

[[gnu::cold]] Rules::Rules(Boss against, const Settings& settings, bool hardMode, Flaw withFlaw)
    : start{settings.small(kHitPoints), settings.small(kMana), against.hitPoints},
      attack(against.damage),
      loss(hardMode ? 1 : 0),
      healing(settings.small(kHealing)),
      flaw(withFlaw),
      pause(withFlaw == Flaw::kNoRecast ? 1 : 0) {
  for (int spell = 0; spell < kSpellCount; ++spell) {
    cost[spell] = settings.small(kCosts[spell]);
    power[spell] = settings.small(kPowers[spell]);
    if (spell >= kShield) turns[spell] = settings.small(kDurations[spell - kShield]);
  }
}

[[gnu::cold]] Boss parse(std::string_view text) {
  Scanner scanner(text);
  scanner.expect("Hit Points: ");
  const char* const number = scanner.position();
  const int hitPoints = scanner.smallNatural(kMostBossPoints);
  if (hitPoints == 0) fail(number, "the boss needs at least 1 hit point");
  scanner.expect('\n');
  scanner.expect("Damage: ");
  const int damage = scanner.smallNatural(kMostBossPoints);
  scanner.expect('\n');
  scanner.expectEnd();
  return {hitPoints, damage};
}

[[gnu::noinline]] Plan findCheapestWin(const Rules& rules, int mostPositions, const Job* job) {
  Budget budget(mostPositions, job);
  return Search(rules).run(budget);
}

[[gnu::cold]] void solve(Job& job) {
  const Boss boss = parse(job.text);
  for (int part = 1; part <= 2; ++part) {
    if (!job.wants(part)) continue;
    // A win in hard mode is a win in normal mode too.
    const Plan plan = job.outcome(1).kind == Outcome::kNone
                          ? Plan{}
                          : findCheapestWin({boss, job.settings, part == 2}, kMostPositions, &job);
    if (plan.kind == Outcome::kAnswer) {
      job.answer(part, plan.spent);
    } else if (plan.kind == Outcome::kNone) {
      job.none(part, "No order of spells beats this boss.");
    } else {
      job.overBudget(part);
    }
  }
}

}  // namespace puzzlescope::y2015::day22
