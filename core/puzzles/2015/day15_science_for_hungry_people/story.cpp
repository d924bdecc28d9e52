#include "story/story.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day15 {
namespace {

constexpr Extent kCanvas{360, 232};
// The triangle of recipes.
constexpr Place kApex{122, 22};
constexpr float kHalfBase = 110;
constexpr float kRise = 190;
constexpr float kJarLeft = 252;

class CookieStory final : public Story {
 public:
  explicit CookieStory(const Job& job)
      : job_(job),
        pantry_(job.text),
        teaspoons_(job.settings.small(kTeaspoons)),
        slices_(pantry_.size() == 1 ? 1 : teaspoons_ + 1) {
    method(
        "Each of four totals is linear in the amounts of the {} ingredient{|s}, so the score is a "
        "single hill, cut off where a total falls to 0. Fixing an amount takes a slice through it, "
        "and a slice that cannot beat the best so far is dropped. In part 2 only the recipes on "
        "the line of {} calories count.",
        pantry_.size(), job.settings[kCalories]);
    for (int chapter = 0; chapter < 2; ++chapter) {
      Budget budget(100'000'000);
      int& peak = peaks_[chapter];
      peak = chapter * slices_;
      for (int amount = 0; amount < slices_; ++amount) {
        recipes_.push_back(bestRecipe(pantry_, job.settings, chapter + 1, amount, budget));
        if (recipes_.back().score > recipes_[peak].score) peak = length(recipes_) - 1;
      }
      isPartial_[chapter] = budget.isSpent();
      addChapter(chapter == 0 ? "The best cookie" : "Counting calories", chapter + 1, slices_ + 1);
      addKeyMoment(chapter, peak % slices_)("The best slice");
      addTable(chapter == 0 ? "Best recipe" : "Best recipe by calories",
               "Ingredient|Teaspoons|Capacity|Durability|Flavor|Texture|Calories",
               pantry_.size() + 1);
    }
    addTable("Best of each slice", "Teaspoons of the first ingredient|Part 1!|Part 2!", slices_);
    poster = endOf(0);
  }

  void draw(Moment at, Scene& scene) override {
    const Recipe& recipe = recipes_[indexAt(at)];
    const std::vector<int> spoons = spoonsAt(at);
    World& world = scene.world;
    world.fillCells(kCanvas, Paint::kClear);
    drawLandscape(at, spoons, recipe.score >= 0, world);
    if (recipe.score >= 0) drawRecipe(at.chapter, spoons, world);

    const Outcome& outcome = job_.outcome(at.chapter + 1);
    if (isEnd(at)) {
      scene.caption(outcome.isAnswer() ? "The best recipe of all scores {!}." : "{}", outcome.text);
    } else {
      scene.caption("With {} teaspoon{|s} of {}, ", spoons[0], pantry_.names[0]);
      scene.caption(recipe.score < 0    ? "no recipe qualifies."
                    : recipe.score == 0 ? "some total always falls to 0 or below."
                                        : "the best recipe scores {!}.",
                    recipe.score);
    }
    if (isPartial_[at.chapter]) scene.caption(" The picture covers only some of the recipes.");
    scene.countSecret("Score", std::max<Int128>(recipe.score, 0));
    Chart& chart = scene.addChart("Best of each slice", Slot::kBelow,
                                  "Teaspoons of the first ingredient", "Score");
    chart.plot("Score", Paint::kBest, Series::kBars, slices_,
               [&](int slice) { return scoreOf(at.chapter * slices_ + slice); });
    chart.cursor = indexAt(at) % slices_;
    chart.secret = true;
    scene.legend({{"Score, low to high", Paint::kHeat},
                  {"Scores 0", Paint::kFloor},
                  {"A total is 0", Paint::kMuted},
                  {"Best recipe", Paint::kBest}});
    if (at.chapter == 1) scene.legend({{"Right calories", Paint::kActor}});
  }

  void inspectCell(Moment at, Point cell, Inspection& inspection) override {
    std::vector<int> spoons = spoonsAt(at);
    const std::array<double, 3> shares = sharesAt(centre(cell));
    if (std::min({shares[0], shares[1], shares[2]}) < 0) return;
    const int free = takeCorners(spoons);
    int left = free;
    for (int corner = 0; corner < 3; ++corner) {
      const int amount =
          corner == 2 ? left : std::min(static_cast<int>(shares[corner] * (free + 1)), left);
      spoons[cornerIngredient(corner)] += amount;
      left -= amount;
    }
    for (int i = 0; i < pantry_.size(); ++i)
      inspection.text("{}: {}\n", pantry_.names[i], spoons[i]);
    const Properties mix = pantry_.mix(spoons);
    inspection.text("Calories: {}\nScore: {!}\n", static_cast<int>(mix[kScored]),
                    roughScore(mix) > 0 ? product(mix) : 0);
  }

  void fillRow(int table, int index, Row& row) override {
    if (table == 2) {
      row.add(index);
      for (const int slice : {index, index + slices_}) {
        row.write(recipes_[slice].score < 0 ? "\t" : "{}\t", recipes_[slice].score);
      }
      return row.link(0, index);
    }
    std::vector<int> spoons = recipes_[peaks_[table]].spoons;
    int amount = 0;
    for (int i = 0; i < length(spoons); ++i) {
      if (index < pantry_.size() && i != index) spoons[i] = 0;
      amount += spoons[i];
    }
    row.add(index < pantry_.size() ? pantry_.names[index] : "Total", amount);
    for (const double total : pantry_.mix(spoons)) row.add(static_cast<int>(total));
    row.link(table, slices_, {kJarLeft + 20, 70});
  }

 private:
  int indexAt(Moment at) const {
    return isEnd(at) ? peaks_[at.chapter] : at.chapter * slices_ + at.step;
  }

  double scoreOf(int index) const { return roughScore(pantry_.mix(recipes_[index].spoons)); }

  /// The step's best recipe, or a stand-in that fixes the slice when it has none.
  std::vector<int> spoonsAt(Moment at) const {
    std::vector<int> spoons = recipes_[indexAt(at)].spoons;
    if (!spoons.empty()) return spoons;
    spoons = std::vector<int>(pantry_.size());
    spoons[0] = indexAt(at) % slices_;
    spoons.back() += teaspoons_ - spoons[0];
    return spoons;
  }

  /// The last three ingredients. With fewer, the last takes more than one corner.
  int cornerIngredient(int corner) const {
    return std::min(std::max(pantry_.size() - 3, 0) + corner, pantry_.size() - 1);
  }

  /// Removes the corners' teaspoons from a recipe, and gives their number.
  int takeCorners(std::vector<int>& spoons) const {
    int taken = 0;
    for (int corner = 0; corner < 3; ++corner) {
      taken += std::exchange(spoons[cornerIngredient(corner)], 0);
    }
    return taken;
  }

  /// Of the top, left and right corners. One is negative outside the triangle.
  static std::array<double, 3> sharesAt(Place at) {
    const double down = (at.y - kApex.y) / kRise;
    const double across = (at.x - kApex.x) / kHalfBase;
    return {1 - down, (down - across) / 2, (down + across) / 2};
  }

  void drawLandscape(Moment at, const std::vector<int>& best, bool marksBest, World& world) const {
    std::vector<int> others = best;
    const int free = takeCorners(others);
    Properties fixed = pantry_.mix(others);
    fixed[kScored] -= job_.settings.small(kCalories);
    const auto totalsAt = [&](Place place) {
      const std::array<double, 3> shares = sharesAt(place);
      Properties totals = fixed;
      for (int corner = 0; corner < 3; ++corner) {
        const Properties& each = pantry_.ingredients[cornerIngredient(corner)];
        for (int p = 0; p <= kScored; ++p) totals[p] += each[p] * shares[corner] * free;
      }
      return totals;
    };
    constexpr Place kLeft = kApex + Place{-kHalfBase, kRise};
    constexpr Place kRight = kApex + Place{kHalfBase, kRise};
    const std::array corners{kApex, kLeft, kRight};
    const double peak = scoreOf(peaks_[0]);
    for (int row = 0; row < static_cast<int>(kRise); ++row) {
      const int reach = static_cast<int>(static_cast<float>(row + 1) * kHalfBase / kRise);
      for (int column = -reach; column < reach; ++column) {
        const Point cell{static_cast<int>(kApex.x) + column, static_cast<int>(kApex.y) + row};
        const double score = roughScore(totalsAt(centre(cell)));
        // Whole bands read as contours.
        world.paints[cell] =
            score > 0 ? heat(static_cast<int>(std::sqrt(std::min(score / peak, 1.0)) * 11.99), 11)
                      : Paint::kFloor;
      }
    }
    // Where a total crosses 0, or the calories their target, it does so on two of the sides.
    for (int p = 0; p < kScored + at.chapter; ++p) {
      std::array<Place, 2> ends;
      int found = 0;
      for (int side = 0; side < 3; ++side) {
        const Place from = corners[side];
        const Place to = corners[(side + 1) % 3];
        const double one = totalsAt(from)[p];
        const double other = totalsAt(to)[p];
        if ((one > 0) == (other > 0)) continue;
        ends[found++] = from + (to - from) * static_cast<float>(one / (one - other));
      }
      if (found == 0) continue;
      const Paint paint = p == kScored ? Paint::kActor : Paint::kMuted;
      world.line(ends[0], ends[1], paint, p == kScored ? 2 : 0.7F).moving(p + 2);
      if (p < kScored)
        world.label(ends[0] * 0.85F + ends[1] * 0.15F, 6, Paint::kMuted)("{}", kPropertyNames[p]);
    }
    Place spot;
    std::vector<int> unplaced = best;
    for (int corner = 0; corner < 3; ++corner) {
      const int ingredient = cornerIngredient(corner);
      world.line(corners[corner], corners[(corner + 1) % 3], Paint::kWall, 1.4F);
      world.label(corners[corner] + Place{0, corner == 0 ? -10 : 10}, 8, Paint::kInk,
                  std::array{Align::kCentre, Align::kStart, Align::kEnd}[corner])(
          "{} {}", free, pantry_.names[ingredient]);
      const auto amount = static_cast<float>(std::exchange(unplaced[ingredient], 0));
      spot = spot + corners[corner] * (free == 0 ? 1.0F / 3 : amount / static_cast<float>(free));
    }
    if (marksBest) world.disc(spot, 4, Paint::kBest).moving(1);
  }

  /// A measuring jar, above the four totals.
  void drawRecipe(int table, const std::vector<int>& spoons, World& world) const {
    float top = 132;
    for (int i = 0; i < pantry_.size(); ++i) {
      const float height = 110 * static_cast<float>(spoons[i]) / static_cast<float>(teaspoons_);
      top -= height;
      world.box({kJarLeft, top}, {40, height}, category(i))
          .moving(10 + i)
          .about(table, i)
          .text("{}", spoons[i]);
      if (height > 5) {
        world.label({kJarLeft + 46, top + height / 2}, 7, Paint::kInk, Align::kStart)(
            "{}", pantry_.names[i]);
      }
    }
    world.outline({kJarLeft, 16}, {40, 116}, Paint::kWall, 1.4F);
    const Properties mix = pantry_.mix(spoons);
    const double largest = std::max({mix[0], mix[1], mix[2], mix[3], 1.0});
    for (int p = 0; p < kScored; ++p) {
      const float y = 148 + 19 * static_cast<float>(p);
      world.label({kJarLeft, y}, 7, mix[p] > 0 ? Paint::kInk : Paint::kBad, Align::kStart)(
          "{} {}", kPropertyNames[p], static_cast<int>(mix[p]));
      world.box({kJarLeft, y + 5}, {std::max(mix[p], 0.0) / largest * 100, 5}, Paint::kFirst, 2)
          .moving(200 + p);
    }
  }

  const Job& job_;
  Pantry pantry_;
  int teaspoons_;
  /// One for each amount of the first ingredient.
  int slices_;
  /// The best of each slice, for part 1 and then for part 2, and where each part's best is.
  std::vector<Recipe> recipes_;
  std::array<int, 2> peaks_{};
  std::array<bool, 2> isPartial_{};
};

}  // namespace

std::unique_ptr<Story> tellStory(const Job& job) { return std::make_unique<CookieStory>(job); }

}  // namespace puzzlescope::y2015::day15
