#include "story/story.hpp"

#include <algorithm>
#include <cmath>

#include "puzzle/job.hpp"
#include "solver.hpp"
#include "text/strings.hpp"

namespace puzzlescope::y2024::day14 {
namespace {

constexpr int kPatrolSeconds = 100;
/// The steps in which one second plays in slow motion.
constexpr int kGlide = 45;
/// Robots past these are painted as cells.
constexpr int kMostDiscs = 3000;
constexpr std::array<const char*, 5> kZoneNames{"top left", "top right", "bottom left",
                                                "bottom right", "middle lines"};

class RoomStory final : public Story {
 public:
  explicit RoomStory(const Job& job)
      : robots_(parse(job.text)),
        room_(robots_, job.settings),
        seconds_(job.settings[kSeconds]),
        census_(room_.censusAt(seconds_)),
        outcome_(job.outcome(2)),
        target_(static_cast<int>(outcome_.isAnswer()
                                     ? toInteger(outcome_.text).value_or(0)
                                     : chineseRemainder(room_.across.tightest, room_.width,
                                                        room_.down.tightest, room_.height)
                                           .value_or(room_.across.tightest))),
        grouped_(room_.countGrouped(target_)) {
    method(
        "Each of the {} robots is at start + velocity × seconds, wrapped to the room. Columns "
        "repeat every {} seconds and rows every {}, so each axis is searched alone for its least "
        "variance: at seconds {!} and {!}. The second that keeps both beats is the tightest of all "
        "{}. If it shows no picture, every other is tried.",
        room_.count, room_.width, room_.height, room_.across.tightest, room_.down.tightest,
        room_.period());
    addChapter("Patrol", 1, static_cast<int>(std::min<std::int64_t>(seconds_, kPatrolSeconds)) + 1);
    addChapter("Two beats", 2, kGlide * 2);
    addChapter("Keep one beat", 2, std::max(target_ / room_.width, 1));
    addChapter("The last second", 2, kGlide * 2);
    addKeyMoment(kBeatChapter, kGlide - 1)("The columns bunch");
    addKeyMoment(kBeatChapter, kGlide * 2 - 1)("The rows bunch");
    poster = endOf(outcome_.isAnswer() ? kPictureChapter : kPatrolChapter);
    addKeyMoment(kPictureChapter, kGlide * 2 - 1)("Both at once");
    addTable("Quadrants", "Zone|Robots!", kMiddle + 1);
    addTable("Robots in part 1", "Line|Start|Velocity|X|Y|Zone", room_.count);
    addTable("The two beats", "Axis|Repeats every|Tightest second!|Variance|How", 3);
    hasGrid = true;
  }

  void draw(Moment at, Scene& scene) override {
    const std::int64_t second = secondAt(at);
    scene.world.fillCells(room_, Paint::kFloor);
    if (at.chapter == kPatrolChapter) {
      drawPatrol(second, scene);
    } else {
      drawSearch(at, static_cast<int>(second), scene);
    }
    drawRobots(at, second, scene.world);
    drawSpread("Spread of columns", room_.across, Paint::kFirst, at, scene);
    drawSpread("Spread of rows", room_.down, Paint::kSecond, at, scene);
  }

  std::string gridText(Moment at) override {
    std::string text;
    for (int y = 0; y < room_.height; ++y) text.append(room_.width, '.') += '\n';
    for (int robot = 0; robot < room_.count; ++robot) {
      const Point tile = room_.at(robot, secondAt(at));
      char& digit = text[room_.indexOf(tile) + tile.y];
      digit = static_cast<char>(std::clamp<int>(digit + 1, '1', '9'));
    }
    return text;
  }

  void fillRow(int table, int index, Row& row) override {
    const int patrolEnd = endOf(kPatrolChapter).step;
    if (table == kQuadrantTable) {
      row.add(kZoneNames[index], census_[index]);
      row.link(kPatrolChapter, patrolEnd, middleOf(index));
    } else if (table == kRobotTable) {
      const Point tile = room_.at(index, seconds_);
      row.add(index + 1, robots_[index].start, robots_[index].velocity, tile.x, tile.y,
              kZoneNames[zoneOf(tile, room_)]);
      row.link(kPatrolChapter, patrolEnd, centre(tile));
    } else if (index < 2) {
      const Axis& axis = index == 0 ? room_.across : room_.down;
      row.add("xy"[index], axis.size, axis.tightest, variance(axis, axis.tightest),
              "least in one period");
      row.link(kBeatChapter, kGlide * (index + 1) - 1);
    } else {
      row.add("both", room_.period(), target_,
              variance(room_.across, target_) + variance(room_.down, target_));
      row.write("{!} + {!} × {} = {!} + {!} × {}\t", target_ % room_.width, target_ / room_.width,
                room_.width, target_ % room_.height, target_ / room_.height, room_.height);
      row.link(kPictureChapter, kGlide * 2 - 1);
    }
  }

 private:
  std::int64_t secondAt(Moment at) const {
    if (at.chapter == kPatrolChapter) return isEnd(at) ? seconds_ : at.step;
    if (at.chapter == kBeatChapter) return (at.step < kGlide ? room_.across : room_.down).tightest;
    return at.chapter == kHopChapter ? target_ % room_.width + at.step * room_.width : target_;
  }

  /// How far short of its second a step is. It eases to 0, so that robots settle into place.
  static float timeToGo(Moment at) {
    if (at.chapter == kPatrolChapter || at.chapter == kHopChapter) return 0;
    const int steps = at.chapter == kBeatChapter ? kGlide : kGlide * 2;
    const float left = static_cast<float>(steps - 1 - at.step % steps) / static_cast<float>(steps);
    return left * left * left * 0.6F;
  }

  double variance(const Axis& axis, std::int64_t second) const {
    return static_cast<double>(axis.spreads[axis.phase(second)]) / room_.count / room_.count;
  }

  Place middleOf(int zone) const {
    const Point quarters =
        zone == kMiddle ? Point{2, 2} : Point{zone % 2 * 2 + 1, zone / 2 * 2 + 1};
    return Place{quarters.x * room_.width, quarters.y * room_.height} * 0.25F;
  }

  void drawPatrol(std::int64_t second, Scene& scene) const {
    const Census census = room_.censusAt(second);
    const Place quadrant{room_.width / 2, room_.height / 2};
    for (int zone = 0; zone < kMiddle; ++zone) {
      const Place topLeft{zone % 2 * ((room_.width + 1) / 2), zone / 2 * ((room_.height + 1) / 2)};
      scene.world.box(topLeft, quadrant, category(zone)).faded(0.14F).about(kQuadrantTable, zone);
      scene.world.label(middleOf(zone), quadrant.x * 0.3F, Paint::kMuted)("{!}", census[zone]);
    }
    scene.caption("After {} second{|s} the quadrants hold {!} × {!} × {!} × {!} robots: {!}.",
                  second, census[0], census[1], census[2], census[3], safetyFactor(census));
    scene.count("Second", second);
    scene.count("On the middle lines", census[kMiddle]);
    scene.countSecret("Safety factor", safetyFactor(census));
    scene.legend({{"Robot, by quadrant", Paint::kCategories}, {"In no quadrant", Paint::kInk}});
  }

  void drawSearch(Moment at, int second, Scene& scene) const {
    if (at.chapter == kBeatChapter) {
      const bool columns = at.step < kGlide;
      scene.caption("In slow motion: the {} bunch most at second {!}, and again every {} seconds.",
                    columns ? "columns" : "rows", second, columns ? room_.width : room_.height);
    } else if (at.chapter == kHopChapter) {
      scene.caption("Hops of {} seconds keep every robot in its column, while the rows change.",
                    room_.width);
    } else if (!isEnd(at)) {
      scene.caption("In slow motion: both axes close in on second {!}.", second);
    } else {
      scene.caption("At second {!}, {} of {} robots stand in large groups. {}", second, grouped_,
                    room_.count,
                    outcome_.isAnswer() ? "That is the picture." : outcome_.text.c_str());
    }
    scene.countSecret("Second", second);
    scene.count("Column variance", variance(room_.across, second));
    scene.count("Row variance", variance(room_.down, second));
    scene.legend({{"Ends in a large group", Paint::kBest}, {"Other robot", Paint::kMuted}});
  }

  static float wrap(float place, int size) {
    const auto side = static_cast<float>(size);
    return place - std::floor(place / side) * side;
  }

  void drawRobots(Moment at, std::int64_t second, World& world) const {
    const float early = timeToGo(at);
    for (int robot = 0; robot < room_.count; ++robot) {
      const Point tile = room_.at(robot, second);
      const int zone = zoneOf(tile, room_);
      Paint paint = room_.isGrouped(robot) ? Paint::kBest : Paint::kMuted;
      if (at.chapter == kPatrolChapter) paint = zone == kMiddle ? Paint::kInk : category(zone);
      if (robot >= kMostDiscs) {
        if (early == 0) world.paints[tile] = paint;
        continue;
      }
      const Place place = centre(tile) - corner(robots_[robot].velocity) * early;
      // In slow motion an id would drag a robot that wraps back across the room.
      world.disc({wrap(place.x, room_.width), wrap(place.y, room_.height)}, 0.5F, paint)
          .moving(at.chapter == kPatrolChapter || at.chapter == kHopChapter ? robot + 1 : 0)
          .about(kRobotTable, robot);
    }
  }

  void drawSpread(const char* title, const Axis& axis, Paint paint, Moment at, Scene& scene) const {
    const int span = std::max(room_.width, room_.height) * 3;
    const std::int64_t second = secondAt(at);
    const std::int64_t first = std::max<std::int64_t>(second - span / 2, 0);
    Chart& chart = scene.addChart(title, Slot::kBelow, "Second", "Variance");
    chart.plot(
        "", paint, Series::kLine, span, [&](int i) { return variance(axis, first + i); },
        static_cast<double>(first));
    chart.cursor = static_cast<double>(second);
    chart.secret = true;
  }

  std::vector<Robot> robots_;
  Room room_;
  std::int64_t seconds_;
  Census census_;
  const Outcome& outcome_;
  /// The picture's second or, with none, the nearest miss.
  int target_;
  int grouped_;
};

}  // namespace

std::unique_ptr<Story> tellStory(const Job& job) { return std::make_unique<RoomStory>(job); }

}  // namespace puzzlescope::y2024::day14
