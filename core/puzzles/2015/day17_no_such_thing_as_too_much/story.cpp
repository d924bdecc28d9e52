#include "story/story.hpp"

#include <algorithm>
#include <bit>

#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day17 {
namespace {

constexpr int kMostColumns = 151;
constexpr int kRowsShown = 20;
constexpr float kLeft = 20;
constexpr float kWidth = 151;
constexpr float kTop = 7;
constexpr float kHeight = 76;
constexpr float kBarsHeight = 34;
constexpr float kBottom = kTop + kHeight + 5 + kBarsHeight;
constexpr int kAmountTable = 1;

/// A quarter of the count, so that the largest fits a float.
float roughly(UInt128 count) {
  return static_cast<float>(static_cast<std::uint64_t>(count >> 64)) * 0x1p62F +
         static_cast<float>(static_cast<std::uint64_t>(count)) / 4;
}

/// Rises like a logarithm: positive floats' bits do.
float magnitude(UInt128 count) {
  return static_cast<float>(std::bit_cast<int>(roughly(count)) - std::bit_cast<int>(0.125F));
}

class FridgeStory final : public Story {
 public:
  explicit FridgeStory(const Job& job)
      : job_(job),
        sizes_(parse(job.text)),
        litres_(job.settings.small(kLitres)),
        columns_(std::min(litres_ + 1, kMostColumns)),
        fridge_(litres_) {
    shown_.reserve(sizes_.size() * columns_);
    for (int row = 0; row < length(sizes_); ++row) {
      const bool wasImpossible = fridge_.byAmount[litres_].all == 0;
      const int fewest = fridge_.byAmount[litres_].fewest;
      fridge_.add(sizes_[row]);
      for (int column = 0; column < columns_; ++column) {
        const Ways& ways = fridge_.byAmount[amountAt(column)];
        shown_.push_back(ways);
        if (ways.all > 0) hottest_ = std::max(hottest_, magnitude(ways.all));
      }
      if (goal(row).fewest == fewest) continue;
      if (wasImpossible) addKeyMoment(0, row)("The first way");
      addKeyMoment(1, row)("Down to {} container{|s}", goal(row).fewest);
    }
    method(
        "Add the {} container{|s} one at a time, and keep the number of ways to hold each amount "
        "up to {} litres. Each new container is left out or used, so each row is the one above, "
        "plus "
        "that row shifted by its size. Part 2 keeps only the ways with the fewest containers.",
        length(sizes_), litres_);
    addChapter("Count every way", 1, length(sizes_));
    addChapter("Use the fewest", 2, length(sizes_));
    addTable("After each container", "Line|Size|Ways!|Fewest containers|Ways with that few!",
             length(sizes_));
    addTable("Each amount", "Litres|Ways!|Fewest containers|Ways with that few!", litres_ + 1);
    poster = endOf(0);
  }

  void draw(Moment at, Scene& scene) override {
    World& world = scene.world;
    const int part = at.chapter + 1;
    world.resize({kLeft + kWidth + 14, kBottom + 7});
    const int first = std::max(at.step + 1 - kRowsShown, 0);
    const int rows = std::min(length(sizes_), kRowsShown);
    const float pitch = kHeight / static_cast<float>(rows);
    const float column = kWidth / static_cast<float>(columns_);
    world
        .box({kLeft + kWidth - column - 0.4F, kTop}, {column + 13, kBottom - kTop}, Paint::kBest, 1)
        .faded(0.14F);
    for (int row = first; row < first + rows; ++row) {
      drawRow(row, at, kTop + pitch * static_cast<float>(row - first + 1), pitch, world);
    }
    world.label({kLeft / 2, kTop / 2}, 2.8F, Paint::kMuted)("Container");
    world.label({kLeft + kWidth + 6, kTop / 2}, 2.8F, Paint::kMuted)("Ways");
    for (int tick = 0; tick <= 5; ++tick) {
      const int index = tick * (columns_ - 1) / 5;
      world.label({kLeft + column * (static_cast<float>(index) + 0.5F), kBottom + 4}, 2.8F,
                  Paint::kMuted)("{} L", amountAt(index));
    }
    const int size = sizes_[at.step];
    drawBars(at, world);
    if (size <= litres_) {
      const float y = kTop + pitch * (static_cast<float>(at.step - first) + 0.5F);
      const float end = kLeft + kWidth - column / 2;
      const float shift =
          (kWidth - column) * static_cast<float>(size) / static_cast<float>(litres_);
      world.arrow({end - shift, std::max(y - pitch, kTop - 2)}, {end, y}, Paint::kFocus, 0.45F)
          .moving(1);
    }
    writeCaption(at, scene.caption);
    scene.count("Containers", at.step + 1);
    scene.countSecret("Ways", goal(at.step).forPart(part));
    if (part == 1) {
      scene.legend({{"Ways, few to many", Paint::kHeat},
                    {"Without this container", Paint::kFirst},
                    {"With it", Paint::kSecond}});
    } else {
      scene.legend({{"Fewest containers needed", Paint::kCategories}});
    }
    scene.legend({{"The amount wanted", Paint::kBest}});
  }

  void fillRow(int table, int index, Row& row) override {
    const Ways& ways = table == kAmountTable ? fridge_.byAmount[index] : goal(index);
    if (table == kAmountTable) {
      row.add(index);
      row.link(0, length(sizes_) - 1,
               {kLeft + kWidth * (index + 0.5) / (litres_ + 1), kBottom - 1});
    } else {
      row.add(index + 1, sizes_[index]);
      row.link(0, index);
    }
    row.write(ways.all == 0 ? "{}\t\t0\t" : "{}\t{}\t{}\t", ways.all, ways.fewest, ways.tightest);
  }

 private:
  int amountAt(int column) const { return column * litres_ / std::max(columns_ - 1, 1); }
  const Ways& waysAt(int row, int column) const { return shown_[row * columns_ + column]; }
  const Ways& goal(int row) const { return waysAt(row, columns_ - 1); }

  void drawRow(int row, Moment at, float floor, float pitch, World& world) const {
    const float side = std::min(pitch * 0.86F, 12.0F);
    const float jar =
        std::min(6 + 36 * static_cast<float>(sizes_[row]) / static_cast<float>(litres_), 17.0F);
    world
        .box({kLeft - 2 - jar, floor - side}, {jar, side},
             row == at.step  ? Paint::kFocus
             : row < at.step ? Paint::kItem
                             : Paint::kFloor,
             1)
        .about(kContainerTable, row)
        .text("{}", sizes_[row]);
    world.box({kLeft, floor - side}, {kWidth, side}, Paint::kFloor).about(kContainerTable, row);
    if (row > at.step) return;
    const float width = kWidth / static_cast<float>(columns_);
    for (int column = 0; column < columns_; ++column) {
      const Ways& ways = waysAt(row, column);
      if (ways.all == 0) continue;
      Mark& cell =
          world.box({kLeft + width * static_cast<float>(column), floor - side}, {width, side},
                    at.chapter == 0 ? heat(magnitude(ways.all), hottest_) : category(ways.fewest));
      if (columns_ <= 50) cell.text("{!}", ways.forPart(at.chapter + 1));
    }
    world.label({kLeft + kWidth + 11.5F, floor - side / 2}, 3, Paint::kInk, Align::kEnd)(
        "{!}", goal(row).forPart(at.chapter + 1));
  }

  /// The step's row again, to scale.
  void drawBars(Moment at, World& world) const {
    const int part = at.chapter + 1;
    float tallest = roughly(2);
    for (int column = 0; column < columns_; ++column) {
      tallest = std::max(tallest, roughly(waysAt(at.step, column).forPart(part)));
    }
    const float width = kWidth / static_cast<float>(columns_);
    world.label({kLeft / 2, kBottom - 2}, 2.8F, Paint::kMuted)("This row");
    for (int column = 0; column < columns_; ++column) {
      const auto bar = [&](UInt128 count, Paint paint, int layer) {
        const float height = roughly(count) / tallest * kBarsHeight;
        Mark& mark = world.box({kLeft + width * static_cast<float>(column), kBottom - height},
                               {width, height}, paint);
        mark.moving(2 + column * 2 + layer);
        if (isEnd(at)) mark.about(kAmountTable, amountAt(column));
      };
      const Ways& ways = waysAt(at.step, column);
      bar(ways.forPart(part), part == 1 ? Paint::kSecond : category(ways.fewest), 0);
      if (part == 1)
        bar(at.step > 0 ? waysAt(at.step - 1, column).all : column == 0 ? 1 : 0, Paint::kFirst, 1);
    }
  }

  void writeCaption(Moment at, Text& caption) const {
    const Ways& ways = goal(at.step);
    caption("With the {}-litre container, ", sizes_[at.step]);
    if (ways.all == 0) {
      caption("there is still no way to hold exactly {} litres.", litres_);
    } else if (at.chapter == 0) {
      caption("the ways to hold {} litres grow by {!}, to {!}.", litres_,
              ways.all - (at.step == 0 ? 0 : goal(at.step - 1).all), ways.all);
    } else {
      caption("{} litres need at least {} container{|s}. Sets of that size: {!}.", litres_,
              ways.fewest, ways.tightest);
    }
    const Outcome& outcome = job_.outcome(at.chapter + 1);
    if (isEnd(at) && !outcome.isAnswer()) caption(" {}", outcome.text);
  }

  const Job& job_;
  std::vector<int> sizes_;
  int litres_;
  /// Every amount has one, unless there are too many to see.
  int columns_;
  Fridge fridge_;
  /// By row and column.
  std::vector<Ways> shown_;
  float hottest_ = 1;
};

}  // namespace

std::unique_ptr<Story> tellStory(const Job& job) { return std::make_unique<FridgeStory>(job); }

}  // namespace puzzlescope::y2015::day17
