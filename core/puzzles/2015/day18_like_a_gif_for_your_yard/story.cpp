#include "story/story.hpp"

#include <algorithm>
#include <array>

#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "solver.hpp"
#include "story/replay.hpp"

namespace puzzlescope::y2015::day18 {
namespace {

/// For how many steps a light that has gone out still glows.
constexpr int kAfterglow = 6;

class LightsStory final : public Story {
 public:
  explicit LightsStory(const Job& job)
      : grid_(parse(job.text)),
        isSolved_(job.outcome(1).isAnswer()),
        steps_(isSolved_ ? job.settings.small(kStepCount) : 0),
        replays_{replayOf(1), replayOf(2)} {
    method(
        "This is Conway's Game of Life on {} by {} lights, for {} step{|s}. All lights change at "
        "once: one that is on stays on with two or three lit neighbours out of eight, and one that "
        "is off comes on with exactly three. Beyond the edge all is dark. In part 2 the corners "
        "are on from the start and after every step, and the disturbance spreads inwards from "
        "there.",
        grid_.width, grid_.height, job.settings[kStepCount]);
    for (int chapter = 0; chapter < 2; ++chapter) {
      addChapter(chapter == 0 ? "Life" : "Corners stuck on", chapter + 1, steps_ + 1);
      for (int step = 0; step <= steps_; ++step)
        lit_[chapter].push_back(lightsAt({chapter, step}).count());
    }
    const auto differs = std::ranges::mismatch(lit_[0], lit_[1]).in1;
    if (differs != lit_[0].end()) {
      addKeyMoment(1, static_cast<int>(differs - lit_[0].begin()))("The counts first differ");
    }
    addTable("Lights on after each step", "Step|Part 1!|Part 2!", steps_ + 1);
    addBrush("On at the start", Paint::kBest, '#');
    addBrush("Off at the start", Paint::kFloor, '.', Brush::kBlank);
    hasGrid = true;
    poster = endOf(1);
  }

  void draw(Moment at, Scene& scene) override {
    World& world = scene.world;
    world.fillCells(grid_, Paint::kFloor);
    const int first = std::max(at.step - kAfterglow, 0);
    Lights lights = lightsAt({at.chapter, first});
    for (int step = first; step < at.step; ++step, lights.step(at.chapter + 1)) {
      const Paint glow = cool(kAfterglow - (at.step - step), kAfterglow * 2);
      forEachLight([&](Point light) {
        if (lights[light]) world.paints[light] = glow;
      });
    }
    const Paint justOut = cool(kAfterglow - 1, kAfterglow * 2);
    const Lights& unstuck = at.chapter == 0 ? lights : lightsAt({0, at.step});
    int born = 0;
    int changed = 0;
    forEachLight([&](Point light) {
      const bool differs = lights[light] != unstuck[light];
      changed += differs ? 1 : 0;
      if (!lights[light]) return;
      born += world.paints[light] == justOut ? 0 : 1;
      world.paints[light] = differs ? Paint::kGoal : Paint::kBest;
    });
    scene.legend({{"On", Paint::kBest}, {"Went out, long ago to just now", Paint::kCool}});
    describe(at, born, scene);
    if (at.chapter == 1) {
      scene.legend({{"On only because of the corners", Paint::kGoal}});
      scene.count("Differ from part 1", changed);
      for (int i = 0; i < 4; ++i) {
        const Point stuck{i % 2 * (grid_.width - 1), i / 2 * (grid_.height - 1)};
        world.ring(centre(stuck), 0.45F + static_cast<float>(grid_.width) / 100, Paint::kFocus);
      }
    }
    drawRule(scene.addWorld("Next step, by lit neighbours", Slot::kSide));
    Chart& chart = scene.addChart("Lights on", Slot::kSide, "Step", "Lights");
    chart.plot("On", Paint::kBest, Series::kLine, steps_ + 1,
               [&](int step) { return lit_[at.chapter][step]; });
    chart.cursor = at.step;
    chart.secret = true;
  }

  void drawCloseUp(Moment at, Point cell, World& world) override {
    const int around = neighbours(at, cell);
    if (around > 0) world.label(centre(cell), 0.5F)("{}", around);
  }

  void inspectCell(Moment at, Point cell, Inspection& inspection) override {
    inspection.text("Lit neighbours: {}\n", neighbours(at, cell));
    Lights next = lightsAt(at);
    next.step(at.chapter + 1);
    inspection.text("Next step: {}\n", next[cell] ? "on" : "off");
  }

  std::string gridText(Moment at) override {
    const Lights& lights = lightsAt(at);
    std::string text(grid_.text());
    forEachLight([&](Point light) { text[grid_.offsetOf(light)] = lights[light] ? '#' : '.'; });
    return text;
  }

  void fillRow(int /*table*/, int index, Row& row) override {
    row.add(index, lit_[0][index], lit_[1][index]);
    row.link(0, index);
  }

 private:
  Replay<Lights> replayOf(int part) const {
    Lights start(grid_);
    if (part == 2) start.lightCorners();
    // Twice its true size, so that the two replays together keep to one's memory.
    return {start, steps_, 4 * static_cast<std::size_t>(start.work())};
  }

  const Lights& lightsAt(Moment at) {
    return replays_[at.chapter].at(
        at.step, [&](Lights& lights, int /*step*/) { lights.step(at.chapter + 1); });
  }

  void forEachLight(FunctionRef<void(Point)> visit) const {
    for (int y = 0; y < grid_.height; ++y) {
      for (int x = 0; x < grid_.width; ++x) visit({x, y});
    }
  }

  int neighbours(Moment at, Point cell) {
    const Lights& lights = lightsAt(at);
    int around = 0;
    for (const Point step : kAround)
      around += grid_.contains(cell + step) && lights[cell + step] ? 1 : 0;
    return around;
  }

  static void drawRule(World& rule) {
    rule.resize({11.4, 3.6});
    for (int row = 0; row < 2; ++row) {
      rule.label({0, 1.6 + row * 1.2}, 0.7F, Paint::kInk, Align::kStart)(row == 0 ? "Off" : "On");
      for (int around = 0; around <= 8; ++around) {
        const Place middle{2.4 + around, 1.6 + row * 1.2};
        if (row == 0) rule.label({middle.x, 0.5}, 0.7F)("{}", around);
        const bool on = (around | row) == 3;
        rule.disc(middle, on ? 0.42F : 0.14F, on ? Paint::kBest : Paint::kMuted);
      }
    }
  }

  void describe(Moment at, int born, Scene& scene) const {
    const int lit = lit_[at.chapter][at.step];
    scene.count("Step", at.step);
    scene.countSecret("Lights on", lit);
    if (!isSolved_) {
      scene.caption("That many steps of a grid this large are too much work. This is the start.");
    } else if (at.step == 0) {
      scene.caption("At the start {!} light{ is|s are} on.", lit);
    } else {
      scene.caption(
          "In step {}, {!} light{ comes|s come} on and {!} {goes|go} out, which leaves {!}.",
          at.step, born, lit_[at.chapter][at.step - 1] + born - lit, lit);
    }
  }

  TextGrid grid_;
  bool isSolved_;
  int steps_;
  /// Both by chapter.
  std::array<Replay<Lights>, 2> replays_;
  std::array<std::vector<int>, 2> lit_;
};

}  // namespace

std::unique_ptr<Story> tellStory(const Job& job) { return std::make_unique<LightsStory>(job); }

}  // namespace puzzlescope::y2015::day18
