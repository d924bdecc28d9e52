#include "story/story.hpp"

#include <utility>

#include "math/lists.hpp"
#include "outfits.hpp"
#include "puzzle/job.hpp"
#include "story/fighters.hpp"

namespace puzzlescope::y2015::day21 {
namespace {

constexpr int kLeastDamage = 4;
constexpr int kDamageLevels = kMostDamage + 1 - kLeastDamage;
constexpr int kArmourLevels = 11;
constexpr Place kTile{1.65F, 1.55F};
/// A longer fight is shown at this many evenly spaced blows.
constexpr int kMostFightSteps = 60;

constexpr auto kKnight = std::to_array<Stroke>({
    {Shape::kBox, Paint::kMuted, -8, 14, -2, 26, 2},
    {Shape::kBox, Paint::kMuted, 2, 14, 8, 26, 2},
    {Shape::kBox, Paint::kFirst, -10, -6, 10, 16, 5},
    {Shape::kLine, Paint::kSecond, 0, -23, -7, -26, 4},
    {Shape::kBox, Paint::kMuted, -8, -23, 8, -7, 6},
    {Shape::kLine, Paint::kFloor, 0, -16, 6, -16, 2},
    {Shape::kLine, Paint::kFirst, 7, 0, 16, 6, 4},
    {Shape::kArrow, Paint::kInk, 15, 9, 25, -22, 2},
    {Shape::kLine, Paint::kBest, 13, 1, 22, 4, 2},
    {Shape::kDisc, Paint::kMuted, -11, 6, 0, 0, 9},
    {Shape::kDisc, Paint::kBest, -11, 6, 0, 0, 3},
});

Place tileOf(int damage, int armour) {
  return {19.2F + kTile.x * static_cast<float>(damage - kLeastDamage),
          16.2F - kTile.y * static_cast<float>(armour)};
}

/// Each part has a chapter of shopping, then one for the fight that it ends on.
class ShopStory final : public Story {
 public:
  explicit ShopStory(const Job& job)
      : boss_(parse(job.text)),
        hitPoints_(job.settings.small(kHitPoints)),
        outfits_(listOutfits()) {
    for (int part = 0; part < 2; ++part) {
      const int found = findOutfit(outfits_, part + 1, [&](const Outfit& outfit) {
        return wearing(outfit).beats(boss_) == (part == 0);
      });
      const int tried = found < 0 ? length(outfits_) : rowAt(part, found) + 1;
      addChapter(part == 0 ? "From the cheapest up" : "From the dearest down", part + 1, tried);
      addChapter("The fight", part + 1,
                 std::min(blowsIn(outfits_[rowAt(part, tried - 1)]), kMostFightSteps));
      if (found >= 0)
        addKeyMoment(part * 2, tried - 1)(part == 0 ? "The first win" : "The first loss");
    }
    int wins = 0;
    for (const Outfit& outfit : outfits_) wins += wearing(outfit).beats(boss_) ? 1 : 0;
    method(
        "Each blow deals damage less armour, at least 1, so dividing and rounding up gives the "
        "blows that each side needs. The player strikes first and wins ties. Only total damage "
        "and armour matter: of the {} outfits, {} beat this boss's {} hit points.",
        length(outfits_), wins, boss_.hitPoints);
    addTable("Outfits", "Cost!|Items|Damage|Armour|Blows you need|Blows the boss needs|Result",
             length(outfits_), RowOrder::kAny);
    poster = endOf(2);
  }

  void draw(Moment at, Scene& scene) override {
    const int part = at.chapter / 2;
    const bool isFight = at.chapter % 2 == 1;
    const int tried = isFight ? chapters[at.chapter - 1].steps : at.step + 1;
    const Outfit& outfit = outfits_[rowAt(part, tried - 1)];
    const Fighter player = wearing(outfit);
    const int blows = isFight ? static_cast<int>(std::int64_t{blowsIn(outfit)} * (at.step + 1) /
                                                 chapters[at.chapter].steps)
                              : blowsIn(outfit);
    scene.world.resize({36.2F, 19.6F});
    drawDuel(player, blows, scene.world);
    drawShop(outfit, scene.world);
    drawMap(part, tried, scene.world);

    const bool wins = player.beats(boss_);
    if (isFight && !isEnd(at)) {
      scene.caption(blows % 2 == 1 ? "Blow {}: you deal {}." : "Blow {}: the boss deals {}.", blows,
                    blows % 2 == 1 ? player.blowOn(boss_) : boss_.blowOn(player));
    } else {
      scene.caption("For {!} gold you need {} blow{|s} and the boss needs {}, so you {}.",
                    outfit.cost, player.blowsToFell(boss_), boss_.blowsToFell(player),
                    wins ? "win" : "lose");
    }
    if (isEnd(at)) {
      scene.caption(wins != (part == 0) ? " So it goes with every outfit: there is no answer."
                    : wins              ? " Nothing cheaper wins."
                                        : " Nothing dearer loses.");
    }
    scene.countSecret("Gold", outfit.cost);
    scene.count("Damage", outfit.damage);
    scene.count("Armour", outfit.armour);
    scene.count("Outfits tried", tried);
    scene.legend({{"Bought", Paint::kBest}, {"Wins", Paint::kGood}, {"Loses", Paint::kBad}});
  }

  void fillRow(int /*table*/, int index, Row& row) override {
    const Outfit& outfit = outfits_[index];
    const Fighter player = wearing(outfit);
    const int part = index < chapters[0].steps ? 0 : 1;
    row.link(part * 2, std::min(rowAt(part, index), endOf(part * 2).step),
             tileOf(outfit.damage, outfit.armour) + kTile * 0.5F);
    row.add(outfit.cost);
    for (int item = 0; item < length(kShop); ++item) {
      if ((outfit.items >> item & 1) != 0)
        row.write(item < kFirstArmour ? "{}" : ", {}", kShop[item].name);
    }
    row.endCell();
    row.add(outfit.damage, outfit.armour, player.blowsToFell(boss_), boss_.blowsToFell(player),
            player.beats(boss_) ? "win" : "loss");
  }

 private:
  Fighter wearing(const Outfit& outfit) const { return {hitPoints_, outfit.damage, outfit.armour}; }
  /// Turns a step into its row, and a row into its step.
  int rowAt(int part, int step) const { return part == 0 ? step : length(outfits_) - 1 - step; }
  int blowsIn(const Outfit& outfit) const {
    const Fighter player = wearing(outfit);
    return std::min(player.blowsToFell(boss_) * 2 - 1, boss_.blowsToFell(player) * 2);
  }

  void drawDuel(const Fighter& player, int blows, World& world) const {
    const int playerLeft = player.hitPoints - blows / 2 * boss_.blowOn(player);
    const int bossLeft = boss_.hitPoints - (blows + 1) / 2 * player.blowOn(boss_);
    drawFigure(world, kKnight, {3.8F, 3.2F}, playerLeft <= 0);
    drawBoss(world, {12.6F, 3.2F}, bossLeft <= 0);
    drawGauge(world, {0.5F, 7.2F}, 6.8F, "You", playerLeft, player.hitPoints, Paint::kGood, 1);
    drawGauge(world, {9.2F, 7.2F}, 6.8F, "Boss", bossLeft, boss_.hitPoints, Paint::kBad, 2);
    world.arrow({7, 2.4F}, {9.8F, 2.4F}, Paint::kGood, 0.16F);
    world.label({8.4F, 1.6F}, 0.7F, Paint::kGood)("{}", player.blowOn(boss_));
    world.arrow({9.8F, 3.8F}, {7, 3.8F}, Paint::kBad, 0.16F);
    world.label({8.4F, 4.6F}, 0.7F, Paint::kBad)("{}", boss_.blowOn(player));
  }

  static void drawShop(const Outfit& outfit, World& world) {
    static constexpr std::array kShelves{"One weapon", "Armour or not", "Up to 2 rings"};
    for (int item = 0; item < length(kShop); ++item) {
      const int shelf = std::min(item / 5, 2);
      const Place at = Place{0.5F, 9.9F} + Place{5.25 * shelf, 1.55 * (item - shelf * 5)};
      const bool isBought = (outfit.items >> item & 1) != 0;
      if (item == shelf * 5)
        world.label(at + Place{2.5F, -0.6F}, 0.55F, Paint::kMuted)(kShelves[shelf]);
      Text& name = world.box(at, {5, 1.35F}, isBought ? Paint::kBest : Paint::kFloor, 0.25F).text;
      name(kShop[item].name);
      // Equal lengths give equal type.
      while (name.size() < (kShop[item].cost < 10 ? 13 : kShop[item].cost < 100 ? 12 : 11))
        name(" ");
      name("{}", kShop[item].cost);
    }
  }

  /// A tile for each total of damage and armour, priced by the first outfit tried that gives it.
  void drawMap(int part, int tried, World& world) const {
    std::array<bool, kDamageLevels * kArmourLevels> isDrawn{};
    for (int step = 0; step < length(outfits_); ++step) {
      const Outfit& outfit = outfits_[rowAt(part, step)];
      const Place at = tileOf(outfit.damage, outfit.armour);
      if (std::exchange(isDrawn[outfit.armour * kDamageLevels + outfit.damage - kLeastDamage],
                        true))
        continue;
      Mark& tile = world.box(at, kTile * 0.93F,
                             wearing(outfit).beats(boss_) ? Paint::kGood : Paint::kBad, 0.2F);
      tile.faded(step < tried ? 1 : 0.25F).about(0, rowAt(part, step)).text("{!}", outfit.cost);
    }
    const Outfit& last = outfits_[rowAt(part, tried - 1)];
    world.outline(tileOf(last.damage, last.armour), kTile * 0.93F, Paint::kFocus, 0.16F).moving(3);
    for (int level = 0; level < kArmourLevels; ++level) {
      world.label(tileOf(kLeastDamage, level) + Place{-0.6F, 0.7F}, 0.6F, Paint::kMuted)("{}",
                                                                                         level);
      if (level == kDamageLevels) break;
      world.label(tileOf(kLeastDamage + level, -1) + Place{0.75F, 0.4F}, 0.6F, Paint::kMuted)(
          "{}", kLeastDamage + level);
    }
    world.label({27.3F, 19.1F}, 0.6F, Paint::kMuted)("{} price by damage (across) and armour (up)",
                                                     part == 0 ? "Lowest" : "Highest");
  }

  Fighter boss_;
  int hitPoints_;
  std::vector<Outfit> outfits_;
};

}  // namespace

std::unique_ptr<Story> tellStory(const Job& job) { return std::make_unique<ShopStory>(job); }

}  // namespace puzzlescope::y2015::day21
