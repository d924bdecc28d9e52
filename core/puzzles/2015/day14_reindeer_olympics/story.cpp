#include "story/story.hpp"

#include "math/lists.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day14 {
namespace {

constexpr int kMostLanes = 12;
/// A longer race skips evenly through its seconds.
constexpr int kMostSteps = 3000;
constexpr int kMostBursts = 100;
constexpr float kStartLine = 13;
constexpr float kTrack = 72;
constexpr float kLaneWidth = 5;

class RaceStory final : public Story {
 public:
  explicit RaceStory(const Job& job)
      : herd_(parse(job.text)),
        seconds_(job.settings.small(kSeconds)),
        steps_(std::min(seconds_, kMostSteps)),
        outcome_(job.outcome(2)),
        finished_(herd_),
        farthest_(findFarthest(herd_, seconds_)) {
    method(
        "In {} seconds each of the {} reindeer completes some cycles of flight and rest, then "
        "flies for as much of the remainder as its burst allows. For points, the lead holds until "
        "someone takes off, lands or catches up, so each such stretch is scored at once.",
        seconds_, length(herd_));
    if (outcome_.isAnswer()) finished_.runTo(seconds_);
    chooseLanes();
    if (outcome_.isAnswer()) recordPoints();
    addChapter("By distance", 1, steps_ + 1);
    addChapter("By points", 2, outcome_.isAnswer() ? steps_ + 1 : 1);
    addTable("Reindeer", "Name|Speed|Flies|Rests|Whole cycles|Seconds flown|Distance!|Points!",
             length(herd_));
    addKeyMoment(0, steps_)("The finish");
    poster = endOf(1);
  }

  void draw(Moment at, Scene& scene) override {
    const bool scores = at.chapter == 1 && outcome_.isAnswer();
    const int second = secondAt(at.step);
    const Reindeer& leader = herd_[findFarthest(herd_, second)];
    const std::int64_t lead = leader.distanceAt(second);
    scene.world.resize({100, kLaneWidth * static_cast<float>(length(lanes_)) + 2});
    int most = 0;
    for (int lane = 0; lane < length(lanes_); ++lane) {
      drawLane(lane, at.step, lead, scores, scene.world);
      if (scores) most = std::max(most, pointsAt(at.step, lane));
    }
    if (at.chapter == 1 && !scores) {
      scene.caption.assign(outcome_.text);
    } else if (scores && isEnd(at)) {
      scene.caption("{} has led longest, and wins with {!} points.", herd_[finished_.winner()].name,
                    most);
    } else {
      scene.caption("After {} second{|s}, {} leads at {!} km.", second, leader.name, lead);
    }
    scene.count("Second", second);
    scene.countSecret(scores ? "Most points" : "Farthest", scores ? most : lead);
    scene.legend({{"One burst", Paint::kCategories}, {"In the lead", Paint::kBest}});
    drawChart(at.step, scores, scene);
  }

  void fillRow(int /*table*/, int index, Row& row) override {
    const Reindeer& deer = herd_[index];
    row.add(deer.name, deer.speed, deer.fly, deer.rest,
            seconds_ / std::max(deer.fly + deer.rest, 1), deer.flown(seconds_),
            deer.distanceAt(seconds_));
    row.write(outcome_.isAnswer() ? "{}\t" : "\t", finished_.runners[index].points);
    const auto lane = std::ranges::find(lanes_, index) - lanes_.begin();
    if (lane < length(lanes_))
      row.link(0, steps_, placeOf(static_cast<int>(lane), deer.distanceAt(seconds_)));
  }

 private:
  /// Both winners, and as many of the first others as fit.
  void chooseLanes() {
    const int winner = finished_.winner();
    int others = kMostLanes - 2;
    for (int i = 0; i < length(herd_); ++i) {
      if (i == farthest_ || i == winner || others-- > 0) lanes_.push_back(i);
    }
  }

  void recordPoints() {
    Race race(herd_);
    for (int step = 0; step <= steps_; ++step) {
      // Stopping at each step costs a little more work, which the last step must not depend on.
      if (step < steps_) race.runTo(secondAt(step));
      for (const int deer : lanes_)
        points_.push_back((step < steps_ ? race : finished_).runners[deer].points);
    }
  }

  int secondAt(int step) const {
    return static_cast<int>(std::int64_t{step} * seconds_ / std::max(steps_, 1));
  }
  int pointsAt(int step, int lane) const { return points_[step * length(lanes_) + lane]; }

  [[gnu::noinline]] Place placeOf(int lane, std::int64_t distance) const {
    const auto longest = static_cast<float>(herd_[farthest_].distanceAt(seconds_));
    return {kStartLine + kTrack * static_cast<float>(distance) / std::max(longest, 1.0F),
            kLaneWidth * static_cast<float>(lane) + 3.5F};
  }

  void drawLane(int lane, int step, std::int64_t lead, bool scores, World& world) const {
    const Reindeer& deer = herd_[lanes_[lane]];
    const std::int64_t distance = deer.distanceAt(secondAt(step));
    const Place start = placeOf(lane, 0);
    const Place head = placeOf(lane, distance);
    world.box(start - Place{12, 2.2F}, {98, 4.4F}, Paint::kFloor, 1).about(0, lanes_[lane]);
    world.label(start - Place{2, 0}, 1.8F, Paint::kInk, Align::kEnd)("{}", deer.name.substr(0, 9));
    const std::int64_t burst =
        std::max(std::int64_t{deer.speed} * deer.fly, deer.distanceAt(seconds_) / kMostBursts + 1);
    for (std::int64_t from = 0; from < distance; from += burst) {
      const Place left = placeOf(lane, from);
      const float width = placeOf(lane, std::min(from + burst, distance)).x - left.x;
      world
          .box(left - Place{0, 0.8F}, {std::max(width - 0.25F, width * 0.7F), 1.6F}, category(lane),
               0.3F)
          .faded(0.7F);
    }
    // Gold over each part of the track where points were won.
    for (int since = 1, i = 1; scores && i <= step + 1; ++i) {
      if (i <= step && pointsAt(i, lane) > pointsAt(i - 1, lane)) continue;
      if (since < i) {
        world.line(placeOf(lane, deer.distanceAt(secondAt(since))) - Place{0.1F, 1.4F},
                   placeOf(lane, deer.distanceAt(secondAt(i - 1))) + Place{0.1F, -1.4F},
                   Paint::kBest, 0.6F);
      }
      since = i + 1;
    }
    if (distance == lead) world.disc(head, 2.1F, Paint::kBest).moving(lane + 1 + kMostLanes);
    world.disc(head, 1.5F, category(lane)).moving(lane + 1).about(0, lanes_[lane]).text +=
        deer.name[0];
    world.label({98, head.y}, 1.8F, Paint::kInk, Align::kEnd)(
        scores ? "{!} pts" : "{!} km", scores ? pointsAt(step, lane) : distance);
  }

  void drawChart(int step, bool scores, Scene& scene) const {
    constexpr int kPoints = 400;
    Chart& chart = scene.addChart(scores ? "Points" : "Behind the leader", Slot::kBelow, "Second",
                                  scores ? "" : "km");
    chart.secret = true;
    chart.cursor = secondAt(step);
    for (int lane = 0; lane < length(lanes_); ++lane) {
      chart.addSeries("", category(lane), Series::kLine);
      for (int i = 0; i <= steps_; i += steps_ / kPoints + 1) {
        const int second = secondAt(i);
        chart.addPoint(second,
                       scores ? pointsAt(i, lane) : static_cast<double>(gapAt(second, lane)));
      }
    }
  }

  /// How far a lane's reindeer is behind the foremost on show.
  std::int64_t gapAt(int second, int lane) const {
    std::int64_t lead = 0;
    for (const int deer : lanes_) lead = std::max(lead, herd_[deer].distanceAt(second));
    return lead - herd_[lanes_[lane]].distanceAt(second);
  }

  std::vector<Reindeer> herd_;
  int seconds_;
  int steps_;
  const Outcome& outcome_;
  Race finished_;
  int farthest_;
  /// The reindeer on show.
  std::vector<int> lanes_;
  /// By step, then lane.
  std::vector<int> points_;
};

}  // namespace

std::unique_ptr<Story> tellStory(const Job& job) { return std::make_unique<RaceStory>(job); }

}  // namespace puzzlescope::y2015::day14
