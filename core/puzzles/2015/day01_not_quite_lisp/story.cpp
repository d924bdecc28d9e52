#include "story/story.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day01 {
namespace {

// The climb is drawn as a landscape, between a tower on the left and the edge of the world.
constexpr Place kWorld{180, 100};
constexpr float kLeft = 26;
constexpr float kSpan = 150;
constexpr int kMostSlices = 300;

class ClimbStory final : public Story {
 public:
  explicit ClimbStory(const Job& job)
      : brackets_(parse(job.text)),
        basement_(firstReaching(brackets_, -1)),
        floors_(brackets_.size() + 1) {
    for (int i = 1; i < length(floors_); ++i) {
      floors_[i] = floors_[i - 1] + climbOf(brackets_[i - 1]);
      if (floors_[i] > floors_[highest_]) highest_ = i;
      if (floors_[i] < floors_[lowest_]) lowest_ = i;
      if (floors_[lowest_] == 0) highestAtFirst_ = floors_[highest_];
    }
    method(
        "The floor is a running sum over the {} bracket{|s}: 1 for each opening one, and -1 for "
        "each closing one. Part 1 is its last value. Part 2 is the first position, counting from "
        "1, at which it is -1.",
        length(brackets_));
    addChapter("The whole climb", 1, length(floors_));
    addChapter("Down to the basement", 2, (basement_ > 0 ? basement_ : length(brackets_)) + 1);
    addKeyMoment(0, highest_)("The highest floor");
    addKeyMoment(0, lowest_)("The lowest floor");
    addTable("Floor after each bracket", "Position|Bracket|Floor!", length(brackets_));
    poster = endOf(0);
  }

  void draw(Moment at, Scene& scene) override {
    World& world = scene.world;
    world.resize(kWorld);
    frame(at.chapter);
    drawTower(at.step, world);
    drawLandscape(at, world);
    drawStairs(at.step, scene.addWorld("The brackets nearby", Slot::kBelow));
    const int floor = floors_[at.step];
    if (at.step == 0) {
      scene.caption("The climb starts on the ground floor, 0.");
    } else if (!isEnd(at)) {
      scene.caption("Bracket {!} goes {}, to floor {!}.", at.step,
                    floor > floors_[at.step - 1] ? "up" : "down", floor);
    } else if (at.chapter == 0) {
      scene.caption("The last bracket ends on floor {!}.", floor);
    } else {
      scene.caption(basement_ > 0 ? "Bracket {!} is the first that leads below the ground."
                                  : "The brackets run out without going below the ground.",
                    basement_);
    }
    scene.countSecret("Position", at.step);
    scene.countSecret("Floor", floor);
    scene.legend({{"Above ground", Paint::kHeat},
                  {"Below ground", Paint::kCool},
                  {"Still to come", Paint::kMuted},
                  {"Climber", Paint::kActor}});
  }

  void fillRow(int /*table*/, int index, Row& row) override {
    row.add(index + 1, brackets_[index], floors_[index + 1]);
    frame(0);
    row.link(0, index + 1, {xOf(0, index + 1), yOf(floors_[index + 1])});
  }

 private:
  /// Fits the picture's height to the floors that a chapter visits.
  void frame(int chapter) {
    top_ = std::max(chapter == 0 ? floors_[highest_] : highestAtFirst_, 1);
    bottom_ = std::min(chapter == 0 ? floors_[lowest_] : -top_ / 6, -1);
  }
  float yOf(int floor) const {
    return 10 + 82 * static_cast<float>(top_ - floor) / static_cast<float>(top_ - bottom_);
  }
  float xOf(int chapter, int position) const {
    return kLeft + kSpan * static_cast<float>(position) / static_cast<float>(endOf(chapter).step);
  }
  Paint shadeOf(int floor) const {
    const double most = std::abs(floor >= 0 ? top_ : bottom_);
    return (floor >= 0 ? heat : cool)(std::abs(floor) + most / 3, most * 4 / 3);
  }

  void drawTower(int position, World& world) const {
    world.box({0, yOf(0)}, {kWorld.x, kWorld.y - yOf(0)}, Paint::kFloor, 1);
    world.box({4, 6}, {16, 90}, Paint::kWall, 1);
    const int storeys = std::min(top_ - bottom_, 20);
    const int now = floors_[position];
    for (int storey = 0; storey <= storeys; ++storey) {
      const float y = 10 + 82 * static_cast<float>(storey) / static_cast<float>(storeys);
      const int floor = top_ - (top_ - bottom_) * storey / storeys;
      for (const float x : {5.5F, 15.5F}) world.box({x, y - 1.2F}, {3, 2.4}, shadeOf(floor), 0.4F);
    }
    world.line({12, 6}, {12, yOf(now)}, Paint::kMuted, 0.3F).moving(1);
    world.box({9.8, yOf(now) - 2.5F}, {4.4, 5}, Paint::kActor, 0.7F).moving(2);
    world.line({0, yOf(0)}, {kWorld.x, yOf(0)}, Paint::kInk, 0.25F);
  }

  void drawLandscape(Moment at, World& world) const {
    const int last = endOf(at.chapter).step;
    const int slices = std::min(last, kMostSlices);
    for (int slice = 0, from = 0; slice < slices; ++slice) {
      const int to = static_cast<int>(std::int64_t{last} * (slice + 1) / slices);
      const int floor = floors_[to];
      const float x = xOf(at.chapter, from);
      const float y = yOf(floor);
      const bool isPast = to <= at.step;
      world
          .box({x, std::min(y, yOf(0))},
               {xOf(at.chapter, to) - x - (slices < 100 ? 0.3F : 0), std::abs(y - yOf(0))},
               isPast ? shadeOf(floor) : Paint::kMuted)
          .faded(isPast ? 1 : 0.3F)
          .about(0, to - 1);
      from = to;
    }
    const Place climber{xOf(at.chapter, at.step), yOf(floors_[at.step])};
    world.line({20, climber.y}, climber, Paint::kActor, 0.2F).faded(0.6F).moving(3);
    world.disc(climber, 1.5F, Paint::kActor).moving(4);
    world.tag(climber - Place{0, 1.5}, Paint::kActor)("Floor {!}", floors_[at.step]);
    if (basement_ > 0 && at.step > basement_) {
      world.tag({xOf(0, basement_), yOf(0)}, Paint::kFocus)("Basement at {!}", basement_);
    }
    world.focus = climber;
  }

  void drawStairs(int position, World& world) const {
    constexpr int kShown = 44;
    const int first = std::max(std::min(position - kShown / 2, length(brackets_) - kShown), 0) + 1;
    const int end = std::min(first + kShown, length(floors_));
    const auto [low, high] = std::ranges::minmax(std::span(floors_).subspan(first, end - first));
    world.resize({end - first, 4});
    for (int i = first; i < end; ++i) {
      const Paint paint = i == position  ? Paint::kActor
                          : i < position ? shadeOf(floors_[i])
                                         : Paint::kMuted;
      const double y = 2.7 * (high - floors_[i]) / std::max(high - low, 5);
      world.box({i - first, y}, {0.92, 1.3}, paint, 0.15F)
          .moving(i % 1024 + 1)
          .text("{}", brackets_[i - 1]);
    }
  }

  std::string_view brackets_;
  int basement_;
  /// By position, from 0 for the start.
  std::vector<int> floors_;
  int highest_ = 0;
  int lowest_ = 0;
  /// The highest floor before the basement.
  int highestAtFirst_ = 0;
  int top_ = 1;
  int bottom_ = -1;
};

}  // namespace

std::unique_ptr<Story> tellStory(const Job& job) { return std::make_unique<ClimbStory>(job); }

}  // namespace puzzlescope::y2015::day01
