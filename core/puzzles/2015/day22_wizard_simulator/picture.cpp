#include "picture.hpp"

#include <algorithm>

#include "math/lists.hpp"
#include "story/fighters.hpp"

namespace puzzlescope::y2015::day22 {
namespace {

constexpr float kLanesLeft = 5.5F;
constexpr float kLanesWidth = kPictureWidth - kLanesLeft - 0.5F;

constexpr auto kWizard = std::to_array<Stroke>({
    {Shape::kWedge, Paint::kActor, 0, 4, 0, 30, 44},
    {Shape::kBox, Paint::kActor, -8, 2, 8, 24, 5},
    {Shape::kDisc, Paint::kMuted, 0, -5, 0, 0, 8},
    {Shape::kWedge, Paint::kActor, 0, -25, 0, 0, 30},
    {Shape::kLine, Paint::kActor, 0, -23, 6, -29, 3},
    {Shape::kDisc, Paint::kFloor, 4, -6, 0, 0, 1},
    {Shape::kLine, Paint::kActor, 4, 8, 18, 5, 4},
    {Shape::kLine, Paint::kInk, 21, -10, 17, 25, 2},
    {Shape::kDisc, Paint::kBest, 21, -13, 0, 0, 4},
});

}  // namespace

Paint paintOf(int spell) { return category(spell); }

void drawArena(const Fight& fight, int turn, World& world) {
  const Turn& now = fight.turns[turn];
  const Duel& duel = now.after;
  const Rules& rules = fight.rules;
  const Place wizard{6, 4.2F};
  const Place boss{20, 4.2F};
  for (int spell = kShield; spell < kSpellCount; ++spell) {
    if (duel.timer(spell) == 0) continue;
    const Place owner = spell == kPoison ? boss : wizard;
    const float radius = spell == kRecharge ? 3.2F : 3.7F;
    world.disc(owner, radius, paintOf(spell)).faded(0.2F);
    const Place badge = onCircle(owner, radius, 0.1F * static_cast<float>(spell - kPoison));
    world.disc(badge, 0.6F, paintOf(spell)).text("{}", duel.timer(spell));
  }
  drawFigure(world, kWizard, wizard, duel.hitPoints <= 0 || now.ending == Ending::kBroke);
  drawBoss(world, boss, duel.boss <= 0);
  drawGauge(world, {0.5F, 9}, 5.5F, "Hit points", duel.hitPoints, rules.start.hitPoints,
            Paint::kGood, 1);
  drawGauge(world, {6.6F, 9}, 5.5F, "Mana", duel.mana, rules.start.mana * 2, Paint::kActor, 2);
  drawGauge(world, {14.5F, 9}, 11, "Boss", duel.boss, rules.start.boss, Paint::kBad, 3);

  const Place left{10.2F, 4.2F};
  const Place right{15.8F, 4.2F};
  const Place above{13, 3};
  if (fight.blow(turn) > 0) {
    world.arrow(right, left, Paint::kBad, 0.3F);
    world.label(above, 1, Paint::kBad)("-{}", fight.blow(turn));
  } else if (now.spell >= 0) {
    const Paint paint = now.hasCast() ? paintOf(now.spell) : Paint::kBad;
    if (now.hasCast() && now.spell != kShield && now.spell != kRecharge) {
      world.arrow(left, right, paint, 0.3F);
    }
    world.label(above, 0.75F, paint)(now.hasCast() ? "{}" : "No {}", kSpellNames[now.spell]);
  }
  if (now.ending != Ending::kNotYet) {
    world.box({10.5F, 5.4F}, {5, 1.2F}, fight.isWon() ? Paint::kGood : Paint::kBad, 0.6F)
        .text(fight.isWon()                        ? "Won"
              : now.spell >= 0                     ? "Illegal"
              : now.ending == Ending::kOutOfSpells ? "Unfinished"
                                                   : "Lost");
  }
}

int Timeline::columns() const { return std::clamp(turns, 12, 36); }
float Timeline::columnWidth() const { return kLanesWidth / static_cast<float>(columns()); }
float Timeline::left(int turn) const {
  return kLanesLeft + static_cast<float>(turn % columns()) * columnWidth();
}

void Timeline::draw(int now, const char* title, World& world) const {
  world.label({0.5F, top}, 0.6F, Paint::kInk, Align::kStart)(title);
  for (int lane = 0; lane <= kSpellCount; ++lane) {
    const float y = top + 1 + static_cast<float>(lane) * 1.1F;
    world.label({0.5F, y}, 0.55F, Paint::kMuted,
                Align::kStart)(lane < kSpellCount ? kSpellNames[lane] : "Boss attack");
    world.line({kLanesLeft, y}, {kLanesLeft + kLanesWidth, y}, Paint::kMuted, 0.03F).faded(0.4F);
  }
  const int first = now - now % columns();
  for (int turn = first; turn < std::min(first + columns(), length(fight.turns)); ++turn) {
    world.box({left(turn), top - 0.4F}, {columnWidth(), 7.5F}, Paint::kFocus, 0.2F)
        .faded(turn == now ? 0.15F : 0)
        .about(table, turn);
    drawTurn(turn, turn <= now ? 1 : 0.3F, world);
  }
}

void Timeline::drawTurn(int turn, float opacity, World& world) const {
  const Turn& played = fight.turns[turn];
  const float middle = left(turn) + columnWidth() / 2;
  world.label({middle, top}, 0.42F, Paint::kMuted)("{}", turn + 1);
  for (int lane = 0; lane <= kSpellCount; ++lane) {
    const Place at{middle, top + 1 + static_cast<float>(lane) * 1.1F};
    const bool isBoss = lane == kSpellCount;
    if (!isBoss && fight.acts(turn, lane)) {
      world
          .box(at - Place{columnWidth() * 0.46F, 0.26F}, {columnWidth() * 0.92F, 0.52F},
               paintOf(lane), 0.1F)
          .faded(opacity * 0.55F)
          .about(table, turn);
    }
    if (isBoss ? fight.blow(turn) == 0 : played.spell != lane) continue;
    Mark& mark = world.disc(at, 0.52F, isBoss || !played.hasCast() ? Paint::kBad : paintOf(lane));
    mark.faded(opacity).about(table, turn);
    if (isBoss) {
      mark.text("{}", fight.blow(turn));
    } else {
      mark.text("{}", played.hasCast() ? kSpellNames[lane][0] : '!');
    }
  }
}

}  // namespace puzzlescope::y2015::day22
