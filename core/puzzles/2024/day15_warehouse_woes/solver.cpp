// Five moves in six meet floor or wall, at random, so those take no branch: the tile ahead masks
// the step. Each such move waits for the one before, so both warehouses run in one loop and fill
// each other's waits. Pushes avoid branches too. A narrow push changes only its two ends, and a
// wide one gathers its boxes row by row, left to right, so a box met twice was listed just before.

#include "solver.hpp"

#include <cstring>
#include <utility>

#include "math/lists.hpp"
#include "puzzle/budget.hpp"
#include "puzzle/job.hpp"

namespace puzzlescope::y2024::day15 {
namespace {

constexpr std::int64_t kMostBoxesPushed = 300'000'000;
constexpr int kLongPush = 32;

constexpr int isBox(Tile tile) { return tile > kWall ? 1 : 0; }
constexpr int boxAt(int place, Tile tile) { return place - (tile == kRightHalf ? 1 : 0); }

/// Lists the wide boxes that rest on one another, from the one at `first` up or down.
[[gnu::always_inline]] inline Push gatherStack(const Tile* tiles, int first, int step, int* boxes) {
  boxes[0] = boxAt(first, tiles[first]);
  int count = 1;
  int jutting = 0;
  bool blocked = false;
  for (int i = 0; i < count; ++i) {
    const int ahead = boxes[i] + step;
    const Tile left = tiles[ahead];
    const Tile right = tiles[ahead + 1];
    blocked |= left * right == kWall;
    boxes[count] = boxAt(ahead, left);
    count += isBox(left) & (boxAt(ahead, left) != jutting ? 1 : 0);
    // The next box along can share only a box that juts out to the right of this one.
    jutting = boxes[count] = ahead + 1;
    count += right == kBox ? 1 : 0;
  }
  return {count, blocked};
}

[[gnu::always_inline]] inline void shiftWide(Tile* tiles, const int* boxes, int count, int step) {
#pragma GCC unroll 1
  while (count-- > 0) {
    Tile* const box = tiles + boxes[count];
    box[0] = box[1] = kFloor;
    box[step] = kBox;
    box[step + 1] = kRightHalf;
  }
}

/// One warehouse on its way through the moves. The robot's place is passed in and out, which keeps
/// it in a register.
class Run {
 public:
  Run(const Input& input, int boxWidth)
      : house_(input.map, input.robot, boxWidth),
        tiles_(house_.tiles.data()),
        boxes_(scratch<int>(house_.listSize())),
        doneUntil_(input.moves.data()),
        end_(doneUntil_ + input.moves.size()) {
    for (int heading = 0; heading < 4; ++heading) {
      steps_[kHeadingArrows[heading]] = house_.stepOf(heading);
    }
  }

  int start() const { return house_.robot; }
  const Tile* tiles() const { return tiles_; }
  /// 0 for a line end.
  int stepFor(char move) const { return steps_[static_cast<std::uint8_t>(move)]; }

  int pushNarrow(int robot, int step, const char* move) {
    if (move < doneUntil_) return robot;
    Tile* const first = tiles_ + robot + step;
    Tile* end = first + step;
    for (int box = 0; box < 3; ++box) end += step & -isBox(*end);
    for (int boxes = 4; *end == kBox; end += step) {
      if (++boxes > kLongPush) return pushFar(robot, step, move);
    }
    const Tile room = *end;
    *end = static_cast<Tile>(room & kBox);
    *first = static_cast<Tile>(room | kBox);
    return robot + (step & room);
  }

  int pushWide(int robot, int step, const char* move) {
    if (move < doneUntil_) return robot;
    if (step == 1 || step == -1) return pushSideways(robot, step, move);
    const Push push = gatherStack(tiles_, robot + step, step, boxes_.get());
    if (push.boxes > kLongPush) return pushStackFar(robot, step, push, move);
    const int free = push.blocked ? 0 : -1;
    shiftWide(tiles_, boxes_.get(), push.boxes & free, step);
    return robot + (step & free);
  }

  std::optional<Warehouse> finish(int robot) {
    house_.robot = robot;
    return budget_.isSpent() ? std::nullopt : std::optional(std::move(house_));
  }

 private:
  int pushSideways(int robot, int step, const char* move) {
    Tile* const first = tiles_ + robot + step;
    Tile* end = first + 2 * step;
    for (int boxes = 1; *end > kWall; end += 2 * step) {
      if (++boxes > kLongPush) return pushFar(robot, step, move);
    }
    if (*end == kWall) return robot;
#pragma GCC unroll 1
    for (; end != first; end -= 2 * step) {
      end[0] = end[-step];
      end[-step] = end[-2 * step];
    }
    *first = kFloor;
    return robot + step;
  }

  /// Makes this move and all its repeats in one sweep: the floor that they use up ends behind the
  /// robot, and the boxes close up ahead of it.
  [[gnu::cold, gnu::noinline]] int pushFar(int robot, int step, const char* move) {
    const int repeats = takeRepeats(move);
    int floors = 0;
    int end = robot;
    while (floors < repeats && tiles_[end + step] != kWall) {
      end += step;
      floors += tiles_[end] == kFloor ? 1 : 0;
    }
    charge((end - robot) / step);
    int packed = end;
    for (; end != robot; end -= step) {
      const Tile tile = std::exchange(tiles_[end], kFloor);
      if (tile == kFloor) continue;
      tiles_[packed] = tile;
      packed -= step;
    }
    return packed;
  }

  /// Makes this move and its repeats at once, until the gathered stack touches something new.
  [[gnu::cold, gnu::noinline]] int pushStackFar(int robot, int step, Push push, const char* move) {
    charge(push.boxes);
    if (push.blocked) {
      takeRepeats(move);
      return robot;
    }
    int distance = takeRepeats(move, house_.height);
    for (int half = 0; half < push.boxes * 2; ++half) {
      const int front = boxes_[half / 2] + half % 2;
      int room = 0;
      while (room < distance && tiles_[front + (room + 1) * step] == kFloor) ++room;
      charge(room);
      // With no room at all, it faces another box of the stack.
      if (room > 0) distance = room;
    }
    takeRepeats(move, distance);
    house_.shift(boxes_.get(), push.boxes, step * distance);
    return robot + step * distance;
  }

  /// Counts how often a move comes in a row, up to `most`, and marks those as done. They all face a
  /// box, so the plain moves need no check.
  [[gnu::cold, gnu::noinline]] int takeRepeats(const char* move, int most = kMaxCells) {
    int repeats = 0;
    const char* next = move;
    for (; repeats < most && (*next == *move || *next == '\n'); ++next) {
      repeats += *next == *move ? 1 : 0;
    }
    doneUntil_ = next;
    charge(static_cast<int>(next - move));
    return repeats;
  }

  [[gnu::cold, gnu::noinline]] void charge(int boxes) {
    if (!budget_.spend(boxes)) doneUntil_ = end_;
  }

  Warehouse house_;
  Tile* tiles_;
  std::unique_ptr<int[]> boxes_;
  const char* doneUntil_;
  const char* end_;
  Budget budget_{kMostBoxesPushed};
  std::array<int, 128> steps_{};
};

}  // namespace

[[gnu::noinline]] Warehouse::Warehouse(const TextGrid& map, Point start, int widthOfBox)
    : Extent{map.width * widthOfBox, map.height},
      boxWidth(widthOfBox),
      boxCount(countByte(map.text(), 'O')),
      robot(placeOf({start.x * widthOfBox, start.y})),
      tiles(static_cast<std::size_t>(stride()) * (height + 2)) {
  static constexpr auto kTileOf = [] {
    std::array<std::array<Tile, 2>, 16> halves{};
    halves['.' % 16] = halves['@' % 16] = {kFloor, kFloor};
    halves['O' % 16] = {kBox, kRightHalf};
    return halves;
  }();
  for (int y = 0; y < height; ++y) {
    Tile* out = &tiles[placeOf({0, y})];
#pragma GCC unroll 1
    for (const char* in = map.data + map.offsetOf({0, y}); *in != '\n'; ++in, out += widthOfBox) {
      std::memcpy(out, &kTileOf[*in & 15], 2);
    }
    *out = kWall;
  }
}

[[gnu::cold]] Push Warehouse::plan(int step, int* boxes) const {
  int place = robot + step;
  if (!pushesInLine(step) && tiles[place] > kWall) {
    return gatherStack(tiles.data(), place, step, boxes);
  }
  int count = 0;
  for (; tiles[place] > kWall; place += step * boxWidth) {
    boxes[count++] = boxAt(place, tiles[place]);
  }
  return {count, tiles[place] == kWall};
}

[[gnu::cold]] void Warehouse::shift(const int* boxes, int count, int step) {
  if (boxWidth == 2) {
    shiftWide(tiles.data(), boxes, count, step);
  } else if (count > 0) {
    std::swap(tiles[boxes[0]], tiles[boxes[count - 1] + step]);
  }
}

[[gnu::noinline]] std::int64_t Warehouse::gpsSum() const {
  std::int64_t sum = 0;
  for (int y = 0; y < height; ++y) {
    const Tile* const row = &tiles[placeOf({0, y})];
#pragma GCC unroll 1
    for (int x = 0; x < width; ++x) sum += gpsOf({x, y}) & -static_cast<int>(row[x] == kBox);
  }
  return sum;
}

[[gnu::cold]] std::vector<int> Warehouse::boxPlaces() const {
  std::vector<int> places(boxCount);
  for (int place = 0, found = 0; found < boxCount; ++place) {
    if (tiles[place] == kBox) places[found++] = place;
  }
  return places;
}

Input parse(std::string_view text) {
  static constexpr CharSet kTiles{"#.O@"};
  static constexpr CharSet kMoves{"^v<>\n"};
  Scanner scanner(text);
  const TextGrid map = readGrid(scanner, kTiles, "#, ., O or @");
  while (scanner.peek() == '\n') scanner.expect('\n');
  const char* const end = skipAll(scanner.position(), kMoves);
  if (*end != '\0') failExpecting(end, "a move (^, v, < or >)");
  return {map, map.findOnly('@', "robot"), {scanner.position(), end}};
}

[[gnu::cold]] std::vector<std::uint8_t> headingsOf(std::string_view moves) {
  std::vector<std::uint8_t> headings(moves.size() - countLines(moves));
  std::uint8_t* out = headings.data();
  for (const char move : moves) {
    if (move != '\n')
      *out++ = move == '>' ? kEast : move == 'v' ? kSouth : move == '<' ? kWest : kNorth;
  }
  return headings;
}

[[gnu::noinline]] std::array<std::optional<Warehouse>, 2> runAllMoves(const Input& input) {
  Run narrow(input, 1);
  Run wide(input, 2);
  int narrowRobot = narrow.start();
  int wideRobot = wide.start();
  const Tile* const narrowTiles = narrow.tiles();
  const Tile* const wideTiles = wide.tiles();
  for (const char& move : input.moves) {
    const int narrowStep = narrow.stepFor(move);
    const int wideStep = wide.stepFor(move);
    const int narrowAhead = narrowTiles[narrowRobot + narrowStep];
    const int wideAhead = wideTiles[wideRobot + wideStep];
    if (narrowAhead > kWall) [[unlikely]] {
      narrowRobot = narrow.pushNarrow(narrowRobot, narrowStep, &move);
    } else {
      narrowRobot += narrowStep & narrowAhead;
    }
    if (wideAhead > kWall) [[unlikely]] {
      wideRobot = wide.pushWide(wideRobot, wideStep, &move);
    } else {
      wideRobot += wideStep & wideAhead;
    }
  }
  return {narrow.finish(narrowRobot), wide.finish(wideRobot)};
}

void solve(Job& job) {
  int part = 0;
#pragma GCC unroll 1
  for (const std::optional<Warehouse>& house : runAllMoves(parse(job.text))) {
    if (house) {
      job.answer(++part, house->gpsSum());
    } else {
      job.overBudget(++part);
    }
  }
}

}  // namespace puzzlescope::y2024::day15
