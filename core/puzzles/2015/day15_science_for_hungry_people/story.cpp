#include "story/story.hpp"

#include <algorithm>

#include "landscape.hpp"
#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day15 {
namespace {

constexpr Extent kCanvas{360, 232};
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
    const Landscape landscape(pantry_, spoons);
    landscape.drawScores(scoreOf(peaks_[0]), world);
    for (int p = 0; p < kScored; ++p) landscape.drawLevel(p, 0, world);
    if (at.chapter == 1) landscape.drawLevel(kScored, job_.settings.small(kCalories), world);
    landscape.drawFrame(world);
    if (recipe.score >= 0) {
      world.disc(landscape.placeOf(spoons), 4, Paint::kBest).moving(1);
      drawRecipe(at.chapter, spoons, world);
    }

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
    const std::vector<int> spoons = Landscape(pantry_, spoonsAt(at)).recipeAt(cell);
    if (spoons.empty()) return;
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
