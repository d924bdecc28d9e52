#include "story/story.hpp"

#include "math/lists.hpp"
#include "picture.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day22 {
namespace {

/// Each fight has the chapter and the table of its number: the best two, then the user's two.
constexpr std::array kFightTitles{"Best fight", "Best fight in hard mode", "Your fight",
                                  "Your fight in hard mode"};

class DuelStory final : public Story {
 public:
  explicit DuelStory(const Job& job) {
    const Boss boss = parse(job.text);
    const std::vector<int> own = job.settings.sequence(kOwnSpells);
    for (int index = 0; index < (own.empty() ? 2 : 4); ++index) {
      const Rules rules(boss, job.settings, index % 2 == 1);
      if (index < 2) {
        const bool isHopeless = job.outcome(index + 1).kind == Outcome::kUndecided;
        plans_[index] = findCheapestWin(rules, kMostPositions / (isHopeless ? 30 : 1));
      }
      addFight(index, Fight(rules, index < 2 ? plans_[index].spells : own));
    }
    method(
        "A position holds both sides' hit points, the mana and three timers. A* takes positions in "
        "order of mana spent plus the least still needed to deal {} damage and survive, and drops "
        "any that another beats on both cost and health. It tries {} here, and {} in hard mode.",
        boss.hitPoints, plans_[0].positionsTried, plans_[1].positionsTried);
    for (int index = 2; index < length(fights_); ++index) {
      method(" {}: ", kFightTitles[index]);
      tellOutcome(index, method);
    }
    poster = endOf(own.empty() ? 0 : 2);
    if (own.empty()) poster.step = poster.step * 3 / 4 & ~1;
  }

  void draw(Moment at, Scene& scene) override {
    const Fight& fight = fights_[at.chapter];
    const bool isOwn = at.chapter >= 2;
    World& world = scene.world;
    world.resize({kPictureWidth, kArenaHeight + kTimelineHeight * (isOwn ? 2.0F : 1.0F)});
    drawArena(fight, at.step, world);
    timeline(at.chapter, at.chapter).draw(at.step, isOwn ? "Your fight" : "Turn", world);
    if (isOwn) timeline(at.chapter - 2, at.chapter).draw(at.step, "Best fight", world);

    fight.tellTurn(at.step, scene.caption);
    if (isEnd(at)) tellOutcome(at.chapter, scene.caption);
    scene.count("Turn", at.step + 1);
    scene.countSecret("Mana spent", fight.turns[at.step].after.spent);
    scene.count("Armour", fight.rules.armour(fight.turns[at.step].after));
    scene.legend({{"Spells, and effects while they run", Paint::kCategories},
                  {"Boss", Paint::kBad},
                  {"This turn", Paint::kFocus}});
    // Two timelines need the height.
    drawCurves(fight, at.step, isOwn ? Slot::kSide : Slot::kBelow, scene);
    drawLog(fight, at.step, scene.addListing("Turn log", Slot::kSide));
  }

  void fillRow(int table, int index, Row& row) override {
    const Fight& fight = fights_[table];
    const Turn& turn = fight.turns[index];
    const Duel& duel = turn.after;
    const bool isOwn = index % 2 == 0;
    row.link(table, index, {timeline(table, table).left(index) + 0.3F, kArenaHeight});
    row.add(index + 1, isOwn ? "wizard" : "boss", isOwn ? fight.rules.loss : 0);
    for (const int spell : {kPoison, kRecharge}) {
      row.add(fight.acts(index, spell) ? fight.rules.power[spell] : 0);
    }
    row.write(turn.spell < 0 || turn.hasCast() ? "{}\t" : "{} (illegal)\t",
              turn.spell < 0 ? "" : kSpellNames[turn.spell]);
    for (const int value :
         {fight.blow(index), duel.timer(kShield), duel.timer(kPoison), duel.timer(kRecharge),
          duel.hitPoints, fight.rules.armour(duel), duel.mana, duel.boss, duel.spent}) {
      row.add(value);
    }
  }

 private:
  void addFight(int index, Fight fight) {
    const int turns = length(fight.turns);
    addChapter(kFightTitles[index], index < 2 ? index + 1 : 0, turns);
    addTable(kFightTitles[index],
             "Turn|Side|Hard-mode loss|Poison damage|Mana gained|Cast|Attack|Shield timer|"
             "Poison timer|Recharge timer|Hit points|Armour|Mana|Boss|Spent!",
             turns);
    for (int turn = 0; turn < turns - 1; turn += 2) {
      const int spell = fight.turns[turn].spell;
      if (spell >= kShield) addKeyMoment(index, turn)(kSpellNames[spell]);
    }
    addKeyMoment(index, turns - 1)("The fight ends");
    fights_.push_back(std::move(fight));
  }

  Timeline timeline(int index, int chapter) const {
    return {fights_[index], index, kArenaHeight + (index == chapter ? 0 : kTimelineHeight),
            std::max(length(fights_[chapter].turns), length(fights_[chapter % 2].turns))};
  }

  void tellOutcome(int index, Text& text) const {
    const Fight& fight = fights_[index];
    const Plan& best = plans_[index % 2];
    fight.tellEnding(text);
    if (best.kind == Outcome::kUndecided) {
      text(" The search for the best fight ran out of budget, so that is undecided.");
    } else if (best.kind == Outcome::kNone) {
      text(index < 2 ? " No fight wins, and none comes closer than this." : " No fight wins.");
    } else if (fight.isWon() && fight.spent() == best.spent) {
      text(" No win is cheaper.");
    } else {
      text(" The best fight costs {!}", best.spent);
      text(fight.isWon() ? ", which is {!} less." : ".", fight.spent() - best.spent);
    }
  }

  static void drawCurves(const Fight& fight, int turn, Slot slot, Scene& scene) {
    const auto plot = [&](Chart& chart, const char* label, Paint paint, int Duel::* value) {
      chart.cursor = turn + 1;
      chart.plot(label, paint, Series::kLine, length(fight.turns) + 1, [&](int index) {
        return std::max((index == 0 ? fight.rules.start : fight.turns[index - 1].after).*value, 0);
      });
    };
    Chart& health = scene.addChart("Hit points", slot, "Turn", "");
    plot(health, "Wizard", Paint::kGood, &Duel::hitPoints);
    plot(health, "Boss", Paint::kBad, &Duel::boss);
    plot(scene.addChart("Mana", slot, "Turn", ""), "Mana", Paint::kActor, &Duel::mana);
  }

  static void drawLog(const Fight& fight, int now, Listing& log) {
    const int first = std::max(now - 40, 0);
    log.current = now - first;
    for (int turn = first; turn < std::min(first + 60, length(fight.turns)); ++turn) {
      const Turn& played = fight.turns[turn];
      Text& line = log.add(turn > now ? Paint::kMuted : Paint::kInk);
      line("{2} ", turn + 1);
      if (played.spell >= 0) {
        line("{}{}", kSpellNames[played.spell], played.hasCast() ? "" : " is illegal");
      } else if (fight.blow(turn) > 0) {
        line("  boss hits for {}", fight.blow(turn));
      } else {
        line(played.ending == Ending::kWon ? "Poison wins" : "The fight ends");
      }
    }
  }

  std::array<Plan, 2> plans_;
  std::vector<Fight> fights_;
};

}  // namespace

std::unique_ptr<Story> tellStory(const Job& job) { return std::make_unique<DuelStory>(job); }

}  // namespace puzzlescope::y2015::day22
