#include "story/story.hpp"

#include <algorithm>
#include <array>

#include "finds.hpp"
#include "math/lists.hpp"
#include "puzzle/job.hpp"

namespace puzzlescope::y2024::day04 {
namespace {

constexpr std::array kDirectionNames{"right", "down and right", "down", "down and left",
                                     "left",  "up and left",    "up",   "up and right"};
constexpr int kMostStrokes = 4000;
/// How far the magnifier sees from its middle.
constexpr int kLensReach = 4;

class SearchStory final : public Story {
 public:
  explicit SearchStory(const Job& job)
      : letters_(parse(job.text)), finds_{listFinds(letters_, 1), listFinds(letters_, 2)} {
    method(
        "Every word starts on an X, so each X ({} here) is tried in all eight directions. Words "
        "may "
        "share letters, but stop at the edge. Every cross has an A in the middle, so each A ({} "
        "here) has its two diagonals checked: both must have an M at one end and an S at the "
        "other.",
        countByte(job.text, 'X'), countByte(job.text, 'A'));
    addChapter("Find the words", 1, length(finds_[0]) + 1);
    addChapter("Find the crosses", 2, length(finds_[1]) + 1);
    addTable("Words", "X|Y|Reading", length(finds_[0]), RowOrder::kAny);
    addTable("Crosses", "X|Y|Side of the Ms", length(finds_[1]), RowOrder::kAny);
    static constexpr std::array kNames{"X", "M", "A", "S"};
    for (const char* name : kNames) addBrush(name, Paint::kInk, *name);
    addBrush("Blank", Paint::kFloor, '.', Brush::kBlank);
    for (int chapter = 0; chapter < 2; ++chapter) {
      if (!finds_[chapter].empty()) addKeyMoment(chapter, 0)("The first find");
    }
    poster = {0, length(finds_[0]) * 2 / 3};
  }

  void draw(Moment at, Scene& scene) override {
    World& world = scene.world;
    const std::vector<int>& finds = finds_[at.chapter];
    const int count = std::min(at.step + 1, length(finds));
    const int searched = isEnd(at) ? letters_.area() : finds[at.step] / 8;
    world.paintCells(letters_, [&](int index) {
      const bool waits = index > searched && letters_[letters_.pointAt(index)] == "XA"[at.chapter];
      return waits ? Paint::kVisited : Paint::kFloor;
    });
    world.showGlyphs(letters_);
    std::array<int, 8> byDirection{};
    for (int i = 0; i < count; ++i) {
      ++byDirection[finds[i] % 8];
      if (count - i <= kMostStrokes / (at.chapter + 1)) {
        drawFind(at.chapter, i, {}, world);
      } else {
        world.paints.cells[finds[i] / 8] = colourOf(finds[i] % 8);
      }
    }
    scene.countSecret(at.chapter == 0 ? "Words" : "Crosses", count);
    scene.legend({{"Found, coloured by direction", Paint::kCategories},
                  {at.chapter == 0 ? "X still to try" : "A still to try", Paint::kVisited}});
    if (count > 0) drawLens(at, count, scene.addWorld("Magnified", Slot::kSide));
    drawCompass(at.chapter, byDirection, scene.addWorld("By direction", Slot::kSide));
    if (isEnd(at)) {
      scene.caption("The whole grid is searched: {!} {}.", count,
                    at.chapter == 0 ? "times XMAS" : "crosses of MAS");
      return;
    }
    const Point cell = cellOf(at.chapter, at.step);
    world.focus = centre(cell);
    world.ring(centre(cell), 0.6F + static_cast<float>(letters_.width) / 70, Paint::kFocus)
        .moving(1);
    scene.caption(at.chapter == 0 ? "From the X at {}, XMAS reads {}."
                                  : "Two MAS cross on the A at {}, with both Ms one step {}.",
                  cell, kDirectionNames[finds[at.step] % 8]);
  }

  void fillRow(int table, int index, Row& row) override {
    const Point cell = cellOf(table, index);
    row.add(cell.x, cell.y, kDirectionNames[finds_[table][index] % 8]);
    row.link(table, index, centre(cell));
  }

 private:
  static Paint colourOf(int direction) { return category(direction / 2 + direction % 2 * 4); }
  Point cellOf(int chapter, int find) const { return letters_.pointAt(finds_[chapter][find] / 8); }

  /// A highlighter's stroke over each word.
  void drawFind(int chapter, int find, Point origin, World& world) const {
    const Place middle = centre(cellOf(chapter, find) - origin);
    const int direction = finds_[chapter][find] % 8;
    for (int arm = 0; arm <= chapter; ++arm) {
      const Place step = corner(kAround[chapter == 0 ? direction : 1 + 2 * arm]);
      world
          .line(chapter == 0 ? middle : middle - step, middle + step * (chapter == 0 ? 3 : 1),
                colourOf(direction), 0.7F)
          .faded(letters_.width > 60 && origin == Point{} ? 0.75F : 0.45F)
          .about(chapter, find);
    }
  }

  void drawLens(Moment at, int count, World& lens) const {
    constexpr int kSide = 2 * kLensReach + 1;
    const Point middle = cellOf(at.chapter, count - 1);
    const Point origin = middle - Point{kLensReach, kLensReach};
    lens.fillCells({kSide, kSide}, Paint::kFloor);
    for (int index = 0; index < kSide * kSide; ++index) {
      const Point cell = lens.paints.pointAt(index);
      lens.setGlyph(cell, letters_.at(cell + origin, 0));
      if (!letters_.contains(cell + origin)) lens.paints[cell] = Paint::kClear;
    }
    for (int find = count - 1; find >= 0 && cellOf(at.chapter, find) == middle; --find) {
      drawFind(at.chapter, find, origin, lens);
    }
    lens.ring(centre(middle - origin), 0.48F, Paint::kFocus);
  }

  /// An arrow for each direction, as long as its share of the finds.
  static void drawCompass(int chapter, const std::array<int, 8>& counts, World& compass) {
    constexpr Place kMiddle{5, 5};
    compass.resize(kMiddle * 2);
    const auto most = static_cast<float>(std::max(std::ranges::max(counts), 1));
    for (int direction = 0; direction < 8; direction += chapter + 1) {
      const float turns = static_cast<float>(direction + 2) / 8;
      const float reach = 0.9F + 2.5F * static_cast<float>(counts[direction]) / most;
      compass.arrow(onCircle(kMiddle, 0.5F, turns), onCircle(kMiddle, reach, turns),
                    colourOf(direction), 0.3F);
      compass.label(onCircle(kMiddle, 4.2F, turns), 0.65F)("{!}", counts[direction]);
    }
  }

  TextGrid letters_;
  std::array<std::vector<int>, 2> finds_;
};

}  // namespace

std::unique_ptr<Story> tellStory(const Job& job) { return std::make_unique<SearchStory>(job); }

}  // namespace puzzlescope::y2024::day04
