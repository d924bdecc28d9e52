#include "story/story.hpp"

#include <algorithm>

#include "frame.hpp"
#include "math/lists.hpp"
#include "puzzle/budget.hpp"
#include "puzzle/job.hpp"
#include "solver.hpp"
#include "story/replay.hpp"

namespace puzzlescope::y2024::day15 {
namespace {

constexpr int kRobotId = kBoxNumber + 2;
constexpr std::array<const char*, 4> kDirections{"right", "down", "left", "up"};

class WarehouseStory final : public Story {
 public:
  explicit WarehouseStory(const Job& job)
      : input_(parse(job.text)), headings_(headingsOf(input_.moves)) {
    for (const std::optional<Warehouse>& end : runAllMoves(input_)) addPart(length(chapters), end);
    addTable("Wide boxes at the end", "X|Y|GPS", length(finalBoxes_), RowOrder::kAny);
    method(
        "Each of the {} moves first gathers every box that it would push, and moves them only if "
        "none faces a wall. Narrow boxes form a line. Wide ones, pushed up or down, fan out row by "
        "row, and two can share one. Each of the {} boxes then scores 100 × y + x at its left "
        "tile.",
        length(headings_), length(boxes_) - 2);
    addBrush("Box", Paint::kItem, 'O');
    addBrush("Wall", Paint::kWall, '#');
    addBrush("Floor", Paint::kFloor, '.', Brush::kBlank);
    addBrush("Robot", Paint::kActor, '@', Brush::kOnly);
    hasGrid = true;
  }

  void draw(Moment at, Scene& scene) override {
    const Frame& frame = frameAt(at);
    const Warehouse& house = frame.house;
    const int made = movesMade(at);
    drawWarehouse(frame, scene.world);
    if (!isEnd(at)) {
      drawNextMove(house, made, scene);
    } else if (parts_[at.chapter].isFinished) {
      scene.caption("After all {} move{|s}, the boxes' coordinates sum to {!}.", made, frame.sum);
    } else {
      scene.caption("The pushes are so long that the work budget runs out.");
    }
    const Point robot = house.pointOf(house.robot);
    scene.world.disc(centre(robot), 0.5F, Paint::kActor).moving(kRobotId).text("@");
    if (house.width > 30) {
      scene.world.ring(centre(robot), scene.world.width / 45, Paint::kActor)
          .faded(0.7F)
          .moving(kRobotId + 1);
    }
    scene.world.focus = centre(robot);
    drawTape(made, scene.addWorld("Moves", Slot::kBelow));
    scene.count("Moves made", made);
    scene.count("Robot", robot);
    scene.countSecret("GPS sum", frame.sum);
    scene.legend({{"Robot", Paint::kActor},
                  {"Robot has been here", Paint::kVisited},
                  {"Box, untouched", Paint::kMuted},
                  {"Box, pushed before", Paint::kItem},
                  {"About to move", Paint::kBest},
                  {"Blocked", Paint::kBad},
                  {"Wall", Paint::kWall}});
  }

  void inspectCell(Moment at, Point cell, Inspection& inspection) override {
    const Warehouse& house = frameAt(at).house;
    const Tile tile = house.tiles[house.placeOf(cell)];
    if (tile <= kWall) return;
    if (tile == kRightHalf) --cell.x;
    inspection.text("Box: 100 × {} + {} = {}", cell.y, cell.x, gpsOf(cell));
  }

  void fillRow(int table, int index, Row& row) override {
    if (table == kBoxTable) {
      const Point box = frameAt(endOf(1)).house.pointOf(finalBoxes_[index]);
      row.add(box.x, box.y, gpsOf(box));
      row.link(1, endOf(1).step, centre(box));
      return;
    }
    const int heading = headings_[index];
    const Warehouse& before = replayTo(table, index).house;
    const Push push = before.plan(before.stepOf(heading), boxes_.data());
    row.link(table, index, centre(before.pointOf(before.robot)));
    const Frame& after = replayTo(table, index + 1);
    row.add(index + 1, kHeadingArrows[heading], after.house.pointOf(after.house.robot),
            push.blocked ? 0 : push.boxes, push.blocked ? "yes" : "no", after.sum);
  }

  std::string gridText(Moment at) override {
    const Warehouse& house = frameAt(at).house;
    const char* const symbols = at.chapter == 0 ? ".#O" : ".#[]";
    std::string text;
    for (int y = 0; y < house.height; ++y) {
      for (int x = 0; x < house.width; ++x) {
        const int place = house.placeOf({x, y});
        text += place == house.robot ? '@' : symbols[house.tiles[place] - kFloor];
      }
      text += '\n';
    }
    return text;
  }

  std::string paintCell(std::string_view input, Moment at, Point cell,
                        const Brush& brush) override {
    return Story::paintCell(input, at, {cell.x / (at.chapter + 1), cell.y}, brush);
  }

 private:
  struct Part {
    std::unique_ptr<Replay<Frame>> replay;
    /// Set when the moves are too costly to replay in full, and the last step jumps to the end.
    std::unique_ptr<Frame> end;
    bool isFinished = false;
  };

  void addPart(int chapter, const std::optional<Warehouse>& end) {
    const Frame start(Warehouse(input_.map, input_.robot, chapter + 1));
    boxes_ = std::vector<int>(start.house.listSize());
    Frame frame = start;
    Budget budget(50'000'000);
    // The bar for a key moment rises with each, so that they are the largest pushes of their time.
    std::array<int, 2> bar{};
    int moves = 0;
    int posterBoxes = 0;
    poster = {chapter, 0};
    for (; moves < length(headings_) && !budget.isSpent(); ++moves) {
      const Push push = frame.advance(headings_[moves], boxes_.data());
      budget.spend(push.boxes);
      if (!push.blocked && push.boxes > 0 && push.boxes >= posterBoxes) {
        posterBoxes = push.boxes;
        poster.step = moves;
      }
      int& least = bar[push.blocked ? 1 : 0];
      if (moves % (length(headings_) / 16 + 1) == 0) bar = {};
      if (push.boxes <= std::max(least, push.blocked ? 0 : 1)) continue;
      least = push.boxes;
      addKeyMoment(chapter, moves)("{} box{|es} {}", push.boxes,
                                   push.blocked ? "blocked" : "pushed");
    }
    Part& part = parts_[chapter];
    part.replay = std::make_unique<Replay<Frame>>(start, moves, start.notes.size() * 3);
    part.isFinished = end.has_value();
    if (end && chapter == 1) finalBoxes_ = end->boxPlaces();
    if (end && moves < length(headings_)) part.end = std::make_unique<Frame>(*end);
    addChapter(chapter == 0 ? "Narrow boxes" : "Wide boxes", chapter + 1, moves + 1);
    addTable(chapter == 0 ? "Moves, narrow" : "Moves, wide",
             "Move|Direction|Robot after|Boxes moved|Blocked|GPS sum!", moves);
  }

  const Frame& replayTo(int chapter, int moves) {
    return parts_[chapter].replay->at(
        moves, [&](Frame& frame, int move) { frame.advance(headings_[move], boxes_.data()); });
  }
  bool jumpsToEnd(Moment at) const { return isEnd(at) && parts_[at.chapter].end; }
  int movesMade(Moment at) const { return jumpsToEnd(at) ? length(headings_) : at.step; }
  const Frame& frameAt(Moment at) {
    return jumpsToEnd(at) ? *parts_[at.chapter].end : replayTo(at.chapter, at.step);
  }

  static Mark& drawBox(const Warehouse& house, int box, Paint paint, World& world) {
    return world.box(corner(house.pointOf(box)) + Place{0.08, 0.08},
                     Place{house.boxWidth, 1} - Place{0.16, 0.16}, paint, 0.18F);
  }

  /// Boxes near the robot are marks, which glide. On a large map the rest are plain cells.
  static void drawWarehouse(const Frame& frame, World& world) {
    const Warehouse& house = frame.house;
    const Point robot = house.pointOf(house.robot);
    const int reach = house.boxCount > 2500 ? 25 : kMaxCells;
    world.fillCells(house, Paint::kFloor);
    for (int y = 0; y < house.height; ++y) {
      for (int x = 0; x < house.width; ++x) {
        const int place = house.placeOf({x, y});
        const int note = frame.notes[place];
        if ((note & kTrodden) != 0) world.paints[{x, y}] = Paint::kVisited;
        if (house.tiles[place] == kWall) world.paints[{x, y}] = Paint::kWall;
        if (house.tiles[place] != kBox) continue;
        const Paint paint = (note & kMoved) != 0 ? Paint::kItem : Paint::kMuted;
        if (std::max(std::abs(x - robot.x) / house.boxWidth, std::abs(y - robot.y)) <= reach) {
          drawBox(house, place, paint, world).moving((note & kBoxNumber) + 1);
        } else {
          world.paints[{x, y}] = paint;
          x += house.boxWidth - 1;
          world.paints[{x, y}] = paint;
        }
      }
    }
  }

  void drawNextMove(const Warehouse& house, int move, Scene& scene) {
    World& world = scene.world;
    const int heading = headings_[move];
    const int step = house.stepOf(heading);
    const Push push = house.plan(step, boxes_.data());
    const Paint paint = push.blocked ? Paint::kBad : Paint::kBest;
    const auto markWall = [&](int place) {
      if (house.tiles[place] != kWall) return;
      world.outline(corner(house.pointOf(place)), {1, 1}, Paint::kBad, 0.2F);
    };
    markWall(house.robot + step);
    // Marks are in reading order, so each pushed box's is found by bisection.
    const int boxMarks = length(world.marks) - (push.blocked && push.boxes == 0 ? 1 : 0);
    for (int i = 0; i < std::min(push.boxes, 2500); ++i) {
      const auto placeOfMark = [&](int mark) {
        const Place from = world.marks[mark].from;
        return house.placeOf({static_cast<int>(from.x), static_cast<int>(from.y)});
      };
      const int box = boxes_[i];
      const int mark = firstPassing(boxMarks, [&](int m) { return placeOfMark(m) >= box; });
      if (mark < boxMarks && placeOfMark(mark) == box) {
        world.marks[mark].paint = paint;
        world.marks[mark].text("{}", kHeadingArrows[heading]);
      }
      for (int half = 0; half < house.boxWidth; ++half) markWall(box + half + step);
    }
    const Point robot = house.pointOf(house.robot);
    if (push.boxes == 0 && !push.blocked) {
      world.pointer(robot + kSteps[heading], heading, Paint::kActor, 0.3F);
    }
    scene.caption("Next, move {} goes {}", move + 1, kDirections[heading]);
    if (push.boxes == 0) {
      scene.caption(push.blocked ? " into a wall, so the robot stays." : " onto free floor.");
    } else {
      scene.caption(push.blocked ? " against {} box{|es} with a wall behind, so nothing moves."
                                 : " and pushes {} box{|es}, changing the sum by {}.",
                    push.boxes, std::int64_t{push.boxes} * gpsOf(kSteps[heading]));
    }
  }

  void drawTape(int next, World& tape) const {
    constexpr int kReach = 20;
    tape.resize({2 * kReach + 1, 1});
    tape.outline({kReach, 0}, {1, 1}, Paint::kActor, 0.06F);
    const int end = std::min(next + kReach + 1, length(headings_));
    for (int move = std::max(next - kReach, 0); move < end; ++move) {
      const Paint paint = move < next ? Paint::kMuted : move == next ? Paint::kActor : Paint::kInk;
      tape.pointer({move - next + kReach, 0}, headings_[move], paint, 0.3F).moving(move + 1);
    }
  }

  Input input_;
  std::vector<std::uint8_t> headings_;
  /// Room for the boxes of one push.
  std::vector<int> boxes_;
  std::vector<int> finalBoxes_;
  std::array<Part, 2> parts_;
};

}  // namespace

std::unique_ptr<Story> tellStory(const Job& job) { return std::make_unique<WarehouseStory>(job); }

}  // namespace puzzlescope::y2024::day15
