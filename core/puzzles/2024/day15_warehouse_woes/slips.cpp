#include "puzzle/slips.hpp"

#include <algorithm>
#include <utility>

#include "math/lists.hpp"
#include "puzzle/budget.hpp"
#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day15 {
namespace {

bool hasRoom(const Warehouse& house, int box, int step) {
  return house.tiles[box + step] == kFloor && house.tiles[box + step + 1] == kFloor;
}

/// Pushes depth first, left before right, moving each box as soon as its own way is clear, until
/// one meets a wall. The path down starts as the box that the robot touches.
bool moveFreeBranch(Warehouse& house, int* path, int step) {
  bool moved = false;
  for (int depth = 0; depth >= 0;) {
    int ahead = path[depth] + step;
    if (house.tiles[ahead] == kFloor) ++ahead;
    if (house.tiles[ahead] == kWall) break;
    if (house.tiles[ahead] == kFloor) {
      house.shift(&path[depth--], 1, step);
      moved = true;
    } else {
      path[++depth] = house.tiles[ahead] == kBox ? ahead : ahead - 1;
    }
  }
  return moved;
}

/// After a push, moves on each box that two others pushed, where there is room.
bool moveSharedAgain(Warehouse& house, const int* boxes, int count, int step) {
  bool moved = false;
  // Two boxes that share one are neighbours, in the list too.
  for (int i = count - 1; i > 0; --i) {
    const int shared = boxes[i] - 1 + 2 * step;
    if (boxes[i - 1] != boxes[i] - 2 || house.tiles[shared] != kBox) continue;
    if (std::find(boxes + i, boxes + count, shared - step) == boxes + count) continue;
    if (!hasRoom(house, shared, step)) continue;
    house.shift(&shared, 1, step);
    moved = true;
  }
  return moved;
}

/// The flaw strikes on blocked pushes or on free ones, up or down.
void addFlawedRun(const Input& input, bool whenBlocked, const char* description, Slips& slips) {
  Warehouse house(input.map, input.robot, 2);
  const std::vector<std::uint8_t> headings = headingsOf(input.moves);
  std::vector<int> boxes(house.listSize());
  Budget budget(200'000'000);
  int firstWrong = -1;
  for (int move = 0; move < length(headings); ++move) {
    const int step = house.stepOf(headings[move]);
    const Push push = house.plan(step, boxes.data());
    if (!budget.spend(std::int64_t{push.boxes} * push.boxes)) return;
    if (!push.blocked) {
      house.shift(boxes.data(), push.boxes, step);
      house.robot += step;
    }
    if (push.blocked != whenBlocked || push.boxes == 0 || house.pushesInLine(step)) continue;
    const bool strayed = whenBlocked ? moveFreeBranch(house, boxes.data(), step)
                                     : moveSharedAgain(house, boxes.data(), push.boxes, step);
    if (strayed && firstWrong < 0) firstWrong = move;
  }
  slips.add(description, house.gpsSum()).atRow(1, firstWrong);
}

void addMeasuringSlips(const Warehouse& house, Slips& slips) {
  const std::vector<int> boxes = house.boxPlaces();
  const auto add = [&](const char* description, FunctionRef<Point(Point)> measure) {
    slips.addSum(
        description, kBoxTable, length(boxes),
        [&](int row) { return gpsOf(house.pointOf(boxes[row])); },
        [&](int row) { return gpsOf(measure(house.pointOf(boxes[row]))); });
  };
  add("Wide boxes are measured at their right half. Measure the left one.",
      [](Point box) { return box + Point{1, 0}; });
  for (const bool bothAxes : {false, true}) {
    add("Boxes are measured from the nearer edge of the map. Always measure from the left and top.",
        [&](Point box) {
          return Point{std::min(box.x, house.width - 2 - box.x),
                       bothAxes ? std::min(box.y, house.height - 1 - box.y) : box.y};
        });
  }
}

}  // namespace

void findSlips(const Job& job, int part, Slips& slips) {
  const Input input = parse(job.text);
  Input firstLine = input;
  firstLine.moves = input.moves.substr(0, findByte(input.moves, '\n') + 1);
  if (const std::optional<Warehouse> house = std::move(runAllMoves(firstLine)[part - 1])) {
    slips
        .add("Only the first line of moves is read. They go on over every line after the map.",
             house->gpsSum())
        .atRow(part - 1, length(firstLine.moves) - 1);
  }
  if (part == 1) return;
  addFlawedRun(input, true,
               "A blocked push still moves its free branch. Check every box before moving any.",
               slips);
  addFlawedRun(input, false, "A box that two others push is moved twice. Collect each box once.",
               slips);
  if (const std::optional<Warehouse> house = std::move(runAllMoves(input)[1])) {
    addMeasuringSlips(*house, slips);
  }
}

}  // namespace puzzlescope::y2024::day15
