#include "story/story.hpp"

#include <algorithm>

#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "trials.hpp"

namespace puzzlescope::y2024::day06 {
namespace {

constexpr int kMostLegsDrawn = 2500;

class PatrolStory final : public Story {
 public:
  explicit PatrolStory(const Job& job)
      : lab_(parse(job.text)),
        patrol_(lab_),
        walker_(lab_.map),
        route_(walker_.walk(lab_.guard)),
        trialOf_(lab_.map, -1),
        thickness_(std::max(0.12F, static_cast<float>(lab_.map.width) / 260)) {
    Trials trials(patrol_);
    trapsBefore_.push_back(0);
    for (int trial = 0; trial < patrol_.size(); ++trial) {
      trialOf_[patrol_.entry(trial).cell] = trial;
      trapsBefore_.push_back(trapsBefore_.back() + (trials.traps(patrol_.entry(trial)) ? 1 : 0));
    }
    stepsBefore_.push_back(0);
    for (int leg = 0; leg < route_.legs(); ++leg) {
      const auto [from, heading] = route_.corners[leg];
      for (int step = 1; step <= route_.lengthOf(leg); ++step) {
        if (trialOf_[from + kSteps[heading] * step] != length(firstStep_)) continue;
        firstStep_.push_back(stepsBefore_.back() + step);
      }
      stepsBefore_.push_back(stepsBefore_.back() + route_.lengthOf(leg));
    }
    method(
        "The guard takes {} steps in {} straight legs. An obstruction can change that only if it "
        "lies on the route, and only from the first time the guard would enter its cell, so each "
        "trial starts there. The guard is trapped once a turn repeats, in the same cell with the "
        "same heading.",
        stepsBefore_.back(), route_.legs());
    addChapter("The patrol", 1, stepsBefore_.back() + 1);
    addChapter("One more obstacle", 2, patrol_.size() + 1);
    addTable("Legs of the patrol", "From|Heading|Steps|To|Cells so far!", route_.legs());
    addTable("Obstructions tried", "Cell|Met heading|Traps|Traps so far!", patrol_.size(),
             RowOrder::kAny);
    addBrush("Obstacle", Paint::kMuted, '#');
    addBrush("Floor", Paint::kFloor, '.', Brush::kBlank);
    addBrush("Guard", Paint::kActor, kHeadingArrows[lab_.guard.heading], Brush::kOnly);
    if (patrol_.leaves) addKeyMoment(kWalkChapter, stepsBefore_.back())("The guard leaves");
    findLongLoops();
  }

  void draw(Moment at, Scene& scene) override {
    scene.world.paintCells(lab_.map, [&](int index) {
      return lab_.map[lab_.map.pointAt(index)] == '#' ? Paint::kMuted : Paint::kFloor;
    });
    scene.legend({{"Obstacle", Paint::kMuted}, {"Guard", Paint::kActor}});
    if (at.chapter == kWalkChapter) {
      drawPatrol(at, scene);
    } else {
      drawTrial(at, scene);
    }
  }

  void inspectCell(Moment /*at*/, Point cell, Inspection& inspection) override {
    const int trial = trialOf_[cell];
    if (trial < 0) return;
    inspection.text("First entered at step {}\nAn obstruction here {} the guard", firstStep_[trial],
                    traps(trial) ? "traps" : "does not trap");
    inspection.table = kTrialTable;
    inspection.row = trial;
  }

  void fillRow(int table, int index, Row& row) override {
    if (table == kTrialTable) {
      const auto [cell, heading] = patrol_.entry(index);
      row.add(cell, kHeadingNames[heading], traps(index) ? "yes" : "no", trapsBefore_[index + 1]);
      row.link(kTrapChapter, index, centre(cell));
      return;
    }
    const auto [from, heading] = route_.corners[index];
    const Point to = route_.corners[index + 1].cell;
    row.add(from, kHeadingNames[heading], route_.lengthOf(index), to,
            enteredBy(stepsBefore_[index + 1]) + 1);
    row.link(kWalkChapter, stepsBefore_[index + 1], centre(to));
  }

 private:
  bool traps(int trial) const { return trapsBefore_[trial + 1] > trapsBefore_[trial]; }
  int enteredBy(int step) const {
    return firstPassing(patrol_.size(), [&](int trial) { return firstStep_[trial] > step; });
  }
  const Walk& walkOf(int trial) { return walker_.walkFrom(patrol_.entry(trial)); }

  /// Samples the traps. The poster is a late one whose loop is rich but easy to follow.
  void findLongLoops() {
    poster = endOf(kWalkChapter);
    int best = 0;
    const int stride = trapsBefore_.back() / 40 + 1;
    for (int trial = 0; trial < patrol_.size(); ++trial) {
      if (!traps(trial) || trapsBefore_[trial] % stride != 0) continue;
      const Walk& walk = walkOf(trial);
      const int legs = walk.legs() - walk.loopStart;
      addKeyMoment(kTrapChapter, trial)("A loop of {} turns", legs);
      const int appeal = std::max(std::min(legs, 48 - legs), 1) * (trial / stride + 1);
      if (appeal < best) continue;
      best = appeal;
      poster = {kTrapChapter, trial};
    }
  }

  /// Runs a little to the right of the cells' centres, so that there and back are both seen.
  Place laneOf(Pose pose) const {
    return centre(pose.cell) + corner(kSteps[turnRight(pose.heading)]) * 0.08F;
  }
  Mark& drawLeg(Pose from, Point to, Paint paint, World& world) const {
    return world.line(laneOf(from), laneOf({to, from.heading}), paint, thickness_);
  }
  void drawGuard(Pose pose, World& world) const {
    world.pointer(pose.cell, pose.heading, Paint::kActor, std::max(0.4F, thickness_ * 3.5F))
        .moving(1);
    world.focus = centre(pose.cell);
  }

  void drawPatrol(Moment at, Scene& scene) const {
    World& world = scene.world;
    const int entered = enteredBy(at.step);
    for (int i = 0; i < entered; ++i) world.paints[patrol_.entry(i).cell] = Paint::kVisited;
    world.paints[lab_.guard.cell] = Paint::kStart;
    const int now = isEnd(at) ? route_.legs() - 1 : firstPassing(route_.legs(), [&](int leg) {
      return stepsBefore_[leg + 1] >= at.step;
    });
    const int heading = route_.corners[now].heading;
    const Point cell = route_.corners[now].cell + kSteps[heading] * (at.step - stepsBefore_[now]);
    for (int leg = std::max(now - kMostLegsDrawn, 0); leg <= now; ++leg) {
      const Pose from = route_.corners[leg];
      const Point to = leg == now ? cell : route_.corners[leg + 1].cell;
      drawLeg(from, to, heat(leg + route_.legs() / 4.0, route_.legs() * 1.25), world)
          .about(kLegTable, leg);
    }
    drawGuard({cell, heading}, world);
    const Point ahead = cell + kSteps[heading];
    if (isEnd(at)) {
      scene.caption(patrol_.leaves ? "The guard walks off the map, having visited {!} cells."
                                   : "The guard has turned here before, and so never leaves.",
                    entered + 1);
    } else if (lab_.map.at(ahead, '.') == '#') {
      world.ring(centre(ahead), std::max(0.7F, thickness_ * 3), Paint::kFocus);
      scene.caption("The obstacle at {} stops the guard, who turns right.", ahead);
    } else {
      scene.caption("The guard heads {} through {}: {}.", kHeadingNames[heading], cell,
                    at.step == 0 || firstStep_[entered - 1] == at.step ? "a new cell"
                                                                       : "a cell already counted");
    }
    scene.count("Turns", now);
    scene.countSecret("Cells visited", entered + 1);
    scene.legend({{"Start", Paint::kStart}, {"Route, early to late", Paint::kHeat}});
  }

  void drawTrial(Moment at, Scene& scene) {
    World& world = scene.world;
    const int tried = std::min(at.step + 1, patrol_.size());
    for (int i = 0; i < patrol_.size(); ++i) {
      world.paints[patrol_.entry(i).cell] = i < tried && traps(i) ? Paint::kBest : Paint::kVisited;
    }
    world.paints[lab_.guard.cell] = Paint::kStart;
    const int found = trapsBefore_[tried] + (isEnd(at) ? idleTraps(patrol_) : 0);
    scene.countSecret("Traps found", found);
    scene.legend({{"The usual route", Paint::kVisited},
                  {"Traps the guard", Paint::kBest},
                  {"Detour", Paint::kSecond},
                  {"Loop", Paint::kBad}});
    if (isEnd(at)) {
      scene.caption("An obstruction in any of {!} places traps the guard.", found);
      if (!patrol_.leaves) scene.caption(" That includes every free cell off the endless route.");
      return;
    }
    const Walk& walk = walkOf(at.step);
    const bool loops = walk.loopStart >= 0;
    for (int leg = std::max(walk.legs() - kMostLegsDrawn, 0); leg < walk.legs(); ++leg) {
      const bool inLoop = loops && leg >= walk.loopStart;
      drawLeg(walk.corners[leg], walk.corners[leg + 1].cell, inLoop ? Paint::kBad : Paint::kSecond,
              world)
          .size *= inLoop ? 1.5F : 0.8F;
    }
    const Point cell = patrol_.entry(at.step).cell;
    world.paints[cell] = Paint::kFocus;
    world.ring(centre(cell), std::max(0.7F, thickness_ * 3.5F), Paint::kFocus);
    drawGuard(walk.corners[0], world);
    world.tag(centre(cell) - Place{0, 0.5}, Paint::kFocus)("Obstruction");
    scene.caption(loops ? "With an obstruction at {}, the guard ends up in a loop of {} turns."
                        : "With an obstruction at {}, the guard still leaves, after {} turn{|s}.",
                  cell, walk.legs() - (loops ? walk.loopStart : 1));
  }

  Lab lab_;
  Patrol patrol_;
  Walker walker_;
  Walk route_;
  Grid<int> trialOf_;
  float thickness_;
  /// By leg.
  std::vector<int> stepsBefore_;
  /// By trial.
  std::vector<int> firstStep_;
  std::vector<int> trapsBefore_;
};

}  // namespace

std::unique_ptr<Story> tellStory(const Job& job) { return std::make_unique<PatrolStory>(job); }

}  // namespace puzzlescope::y2024::day06
