#include "story/story.hpp"

#include <algorithm>

#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day06 {
namespace {

constexpr std::array<Paint, 3> kActionPaints{Paint::kBad, Paint::kGood, Paint::kBest};

class LightStory final : public Story {
 public:
  explicit LightStory(const Job& job)
      : instructions_(parse(job.text)),
        count_(length(instructions_)),
        totalsEvery_(static_cast<int>(std::int64_t{count_} * count_ / 250'000) + 1) {
    std::int64_t touched = 0;
    int largest = 0;
    for (int i = 0; i < count_; ++i) {
      const Instruction& instruction = instructions_[i];
      extent_.width = std::max(extent_.width, std::min(instruction.to.x + 1, kSide));
      extent_.height = std::max(extent_.height, std::min(instruction.to.y + 1, kSide));
      touched += instruction.area();
      if (instruction.area() <= largest) continue;
      largest = instruction.area();
      for (const int chapter : {0, 1}) addKeyMoment(chapter, i)("The largest rectangle so far");
    }
    const auto findBrightest = [&](const Patch& patch) {
      brightest_ = std::max(brightest_, patch.values[1]);
    };
    const PatchVisitor visit = findBrightest;
    follow(instructions_, &visit);
    method(
        "Taken light by light, the {} instruction{|s} would make {!} changes. But the edges of the "
        "rectangles cut the grid into patches whose lights all end alike, so each patch is worked "
        "out once and counted by its area. In part 2, on adds 1, toggle adds 2, and off takes 1 "
        "unless the light is dark.",
        count_, touched);
    addChapter("On and off", 1, count_);
    addChapter("Brightness", 2, count_);
    addTable("Instructions", "Line|Action|From|Through|Lights|Lit after!|Brightness after!",
             count_);
    poster = endOf(1);
  }

  void draw(Moment at, Scene& scene) override {
    World& world = scene.world;
    world.fillCells(extent_, Paint::kFloor);
    const auto paintPatch = [&](const Patch& patch) {
      const int value = patch.values[at.chapter];
      if (value == 0 || patch.from.x == patch.to.x) return;
      // Large areas switch at every step, so lit is a quiet colour that does not flash.
      const Paint paint = at.chapter == 0 ? Paint::kVisited : heat(value, brightest_);
      for (int y = patch.from.y; y < patch.to.y; ++y) {
        Paint* const row = &world.paints[{0, y}];
        for (int x = patch.from.x; x < patch.to.x; ++x) row[x] = paint;
      }
    };
    const PatchVisitor visit = paintPatch;
    const std::int64_t total = follow(upTo(at.step), &visit)[at.chapter];

    const Instruction& now = instructions_[at.step];
    const Paint paint = kActionPaints[now.action];
    const float thickness = std::max(world.width, world.height) / 200;
    world.outline(corner(now.from), corner(now.to - now.from), paint, thickness).moving(1);
    world.tag({(now.from.x + now.to.x) / 2.0, now.from.y}, paint)(kActionNames[now.action]);
    world.focus = corner(now.from + now.to) * 0.5F;

    static constexpr std::array<const char*, 6> kVerbs{"turns off",    "turns on",  "flips",
                                                       "takes 1 from", "adds 1 to", "adds 2 to"};
    scene.caption("Line {} {} each light in a rectangle of {} by {}.", at.step + 1,
                  kVerbs[at.chapter * 3 + now.action], now.to.x - now.from.x,
                  now.to.y - now.from.y);
    if (isEnd(at)) {
      scene.caption(at.chapter == 0 ? " That leaves {!} lit." : " The brightness totals {!}.",
                    total);
    }
    scene.count("Instructions", at.step + 1);
    scene.countSecret(at.chapter == 0 ? "Lights lit" : "Total brightness", total);
    scene.legend({{"Off", Paint::kFloor},
                  at.chapter == 0 ? LegendEntry{"On", Paint::kVisited}
                                  : LegendEntry{"Dim to bright", Paint::kHeat}});
    for (int action = 0; action < 3; ++action) {
      scene.legend({{kActionNames[action], kActionPaints[action]}});
    }
    drawListing(at.step, scene.addListing("Instructions", Slot::kSide));
  }

  void drawCloseUp(Moment at, Point cell, World& world) override {
    if (at.chapter == 0 || world.paints[cell] == Paint::kFloor) return;
    world.box(corner(cell), {1, 1}, world.paints[cell]).text("{}", lightAt(at, cell).brightness);
  }

  void inspectCell(Moment at, Point cell, Inspection& inspection) override {
    const Light light = lightAt(at, cell);
    if (at.chapter == 1) inspection.text("Brightness {}\n", light.brightness);
    if (light.lastLine < 0) return;
    inspection.text("Last covered by line {}", light.lastLine + 1);
    inspection.table = 0;
    inspection.row = light.lastLine;
  }

  void fillRow(int /*table*/, int index, Row& row) override {
    const Instruction& one = instructions_[index];
    row.add(index + 1, kActionNames[one.action], one.from, one.to - Point{1, 1}, one.area());
    // Each running total takes a pass of its own, so a long list has them at intervals.
    if ((count_ - 1 - index) % totalsEvery_ == 0) {
      const Totals totals = follow(upTo(index));
      row.add(totals[0], totals[1]);
    } else {
      row.write("\t\t");
    }
    row.link(0, index, corner(one.from + one.to) * 0.5F);
  }

 private:
  struct Light {
    int brightness = 0;
    int lastLine = -1;
  };

  std::span<const Instruction> upTo(int line) const {
    return std::span(instructions_).first(line + 1);
  }

  Light lightAt(Moment at, Point cell) const {
    Light light;
    for (int line = 0; line <= at.step; ++line) {
      const auto& [action, from, to] = instructions_[line];
      if (cell.x < from.x || cell.x >= to.x || cell.y < from.y || cell.y >= to.y) continue;
      light = {std::max(light.brightness + kBrightening[action], 0), line};
    }
    return light;
  }

  void drawListing(int current, Listing& listing) const {
    const int first = std::max(std::min(current - 15, count_ - 31), 0);
    for (int line = first; line < std::min(first + 31, count_); ++line) {
      const Instruction& one = instructions_[line];
      listing.add(line > current ? Paint::kMuted : kActionPaints[one.action])(
          "{} {} through {}", kActionNames[one.action], one.from, one.to - Point{1, 1});
    }
    listing.current = current - first;
  }

  std::vector<Instruction> instructions_;
  int count_;
  int totalsEvery_;
  /// The part of the grid that the instructions reach, with a margin.
  Extent extent_;
  int brightest_ = 1;
};

}  // namespace

std::unique_ptr<Story> tellStory(const Job& job) { return std::make_unique<LightStory>(job); }

}  // namespace puzzlescope::y2015::day06
