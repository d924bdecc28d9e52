#include "story/story.hpp"

#include <algorithm>
#include <bit>

#include "chapters.hpp"
#include "grid/flood.hpp"
#include "puzzle/job.hpp"
#include "solver.hpp"
#include "story/stroke.hpp"

namespace puzzlescope::y2024::day18 {
namespace {

constexpr int kNeverFalls = 1 << 30;
constexpr int kUnmeasured = -2;
/// How many cells and bytes may be gone through to learn the route's length after every byte.
constexpr int kMeasuringBudget = 30'000'000;
constexpr int kMostRouteMarks = 3000;

class FallStory final : public Story {
 public:
  explicit FallStory(const Job& job)
      : size_(job.settings.small(kSize)),
        bytes_(parse(job.text, size_)),
        batch_(std::min(job.settings.small(kBytes), bytes_.count)),
        exit_{size_ - 1, size_ - 1},
        lineOf_({size_, size_}, kNeverFalls) {
    for (int line = bytes_.count - 1; line >= 0; --line) lineOf_[bytes_[line]] = line;
    Memory memory(bytes_, size_);
    blocker_ = memory.findBlocker(size_);
    last_ = isCut() ? blocker_ + 1 : bytes_.count;
    measureRoutes(memory);
    search_ = searchAfter(batch_);
    const int steps = memory.fewestSteps(batch_, size_);
    const int farthest = search_.order.empty() ? 0 : search_.distance[search_.order.back()];
    method(
        "After {} byte{|s}, a breadth-first search from the corner reaches {} cell{|s}, nearest "
        "first. The route is cut once a chain of bytes, touching at sides or corners, joins the "
        "top "
        "or right border to the left or bottom one. To find that moment, let all {} fall, then "
        "lift "
        "them off in reverse while one flood grows from the start until it gets out.",
        batch_, length(search_.order), bytes_.count);
    addChapter("The first bytes fall", 0, batch_ + 1);
    addChapter("Search for the exit", 1, (steps == kNoRoute ? farthest : steps) + 1);
    addChapter("Until the route is cut", 2, last_ - firstOfCut() + 1);
    for (int fallen = 1; fallen <= last_; ++fallen) {
      if (steps_[fallen] == kUnmeasured || steps_[fallen] == knownSteps(fallen - 1)) continue;
      const Moment at = momentAfter(fallen);
      addKeyMoment(at.chapter, at.step)(steps_[fallen] == kNoRoute ? "The route is cut"
                                                                   : "The route gets longer");
    }
    addTable("Route length as bytes fall", "Line|Byte|Fewest steps after it!", bytes_.count);
    addTable("Distances in part 1", "X|Y|Steps!", length(search_.order), RowOrder::kAny);
    addTable("The byte that cuts the route", "Line!|Index from 0!|Byte!", isCut() ? 1 : 0);
    addBrush("Byte", Paint::kWall, '#');
    addBrush("Clear", Paint::kFloor, '.', Brush::kBlank);
    hasGrid = true;
    poster = endOf(kCutChapter);
  }

  void draw(Moment at, Scene& scene) override {
    const int fallen = fallenAt(at);
    scene.world.paintCells(lineOf_, [&](int index) {
      return lineOf_.cells[index] < fallen ? Paint::kWall : Paint::kFloor;
    });
    scene.count("Bytes fallen", fallen);
    scene.legend({{"Byte", Paint::kWall}, {"Shortest route", Paint::kBest}});
    if (at.chapter == kSearchChapter) {
      drawSearch(at, scene);
    } else {
      drawFall(at, scene);
    }
    scene.world.disc(centre({}), 0.2F + strokeFor(scene.world), Paint::kStart);
    scene.world.disc(centre(exit_), 0.2F + strokeFor(scene.world), Paint::kGoal);
    Chart& chart = scene.addChart("Route length", Slot::kSide, "Bytes fallen", "Steps");
    chart.plot("Fewest steps", Paint::kBest, Series::kSteps, isCut() ? last_ : last_ + 1,
               [&](int count) { return knownSteps(count); });
    chart.cursor = fallen;
    chart.secret = true;
  }

  void drawCloseUp(Moment at, Point cell, World& world) override {
    if (isReached(at, cell)) world.label(centre(cell), 0.36F)("{!}", search_.distance[cell]);
  }

  void inspectCell(Moment at, Point cell, Inspection& inspection) override {
    if (isReached(at, cell)) {
      inspection.text("Steps from the start: {!}\n", search_.distance[cell]);
      inspection.table = kDistanceTable;
      inspection.row =
          static_cast<int>(std::ranges::find(search_.order, cell) - search_.order.begin());
    } else if (lineOf_[cell] != kNeverFalls) {
      inspection.table = kByteTable;
      inspection.row = lineOf_[cell];
    }
  }

  std::string gridText(Moment at) override {
    std::string text;
    for (int index = 0; index < lineOf_.area(); ++index) {
      text += lineOf_.cells[index] < fallenAt(at) ? '#' : '.';
      if ((index + 1) % size_ == 0) text += '\n';
    }
    return text;
  }

  /// A painted byte falls first of all; clearing a cell drops its lines.
  std::string paintCell(std::string_view input, Moment at, Point cell,
                        const Brush& brush) override {
    const bool adds = brush.kind != Brush::kBlank;
    std::string text;
    if (!lineOf_.contains(cell) || adds == (lineOf_[cell] < fallenAt(at))) return text;
    if (adds) append(text, "{}\n", cell);
    for (int line = 0; line < bytes_.count; ++line) {
      if (bytes_[line] != cell) append(text, "{}\n", bytes_[line]);
    }
    return text == input ? "" : text;
  }

  void fillRow(int table, int index, Row& row) override {
    if (table == kDistanceTable) {
      const Point cell = search_.order[index];
      row.add(cell.x, cell.y, search_.distance[cell]);
      row.link(kSearchChapter, std::min(search_.distance[cell], endOf(kSearchChapter).step),
               centre(cell));
      return;
    }
    const int line = table == kByteTable ? index : blocker_;
    if (table == kBlockerTable) {
      row.add(line + 1, line, bytes_[line]);
    } else if (line < last_ && steps_[line + 1] >= 0) {
      row.add(line + 1, bytes_[line], steps_[line + 1]);
    } else {
      row.add(line + 1, bytes_[line], isCut() && line >= blocker_ ? "none" : "");
    }
    const Moment at = table == kByteTable ? momentAfter(line + 1) : endOf(kCutChapter);
    row.link(at.chapter, at.step, centre(bytes_[line]));
  }

 private:
  bool isCut() const { return blocker_ != kNeverCut; }
  int firstOfCut() const { return batch_ < last_ ? batch_ : 0; }
  int fallenAt(Moment at) const {
    if (at.chapter == kSearchChapter) return batch_;
    return at.step + (at.chapter == kCutChapter ? firstOfCut() : 0);
  }
  Moment momentAfter(int fallen) const {
    if (fallen <= batch_) return {kFallChapter, fallen};
    return {kCutChapter, std::min(fallen, last_) - firstOfCut()};
  }
  bool isReached(Moment at, Point cell) const {
    return at.chapter == kSearchChapter && search_.distance[cell] >= 0 &&
           search_.distance[cell] <= at.step;
  }
  int knownSteps(int fallen) const {
    while (steps_[fallen] == kUnmeasured) --fallen;
    return steps_[fallen];
  }

  /// The length never shrinks, so between two equal lengths there is nothing to measure.
  void measureRoutes(Memory& memory) {
    steps_ = std::vector<int>(last_ + 1, kUnmeasured);
    steps_[0] = 2 * (size_ - 1);
    steps_[last_] = memory.fewestSteps(last_, size_);
    int searches = kMeasuringBudget / (lineOf_.area() + last_);
    for (int gap = static_cast<int>(std::bit_floor(static_cast<unsigned>(last_))); gap > 0;
         gap /= 2) {
      for (int fallen = gap; fallen < last_; fallen += 2 * gap) {
        if (steps_[fallen - gap] == steps_[std::min(fallen + gap, last_)]) {
          steps_[fallen] = steps_[fallen - gap];
        } else if (--searches >= 0) {
          steps_[fallen] = memory.fewestSteps(fallen, size_);
        }
      }
    }
  }

  Flood searchAfter(int fallen) const {
    Flood search = flood(lineOf_, {}, [&](Point from, Point to) {
      return lineOf_[from] >= fallen && lineOf_[to] >= fallen;
    });
    if (lineOf_.cells[0] < fallen) {
      search.order.clear();
      search.distance.cells[0] = -1;
    }
    return search;
  }

  /// One line for each straight stretch.
  static void drawRoute(const std::vector<Point>& route, World& world) {
    for (int from = 0, to = 1; to < length(route); ++to) {
      if (length(route) > kMostRouteMarks) {
        world.paints[route[to]] = Paint::kBest;
      } else if (to + 1 == length(route) ||
                 route[to + 1] - route[to] != route[to] - route[to - 1]) {
        world.line(centre(route[from]), centre(route[to]), Paint::kBest, strokeFor(world) + 0.08F);
        from = to;
      }
    }
  }

  void drawSearch(Moment at, Scene& scene) const {
    int reached = 0;
    for (const Point cell : search_.order) {
      const int steps = search_.distance[cell];
      if (steps > at.step) break;
      scene.world.paints[cell] =
          steps == at.step ? Paint::kFrontier : cool(steps, endOf(kSearchChapter).step);
      ++reached;
    }
    if (!isEnd(at)) {
      scene.caption("The search has every cell within {!} step{|s} of the start.", at.step);
    } else if (search_.distance[exit_] < 0) {
      scene.caption("The search runs out of cells before it finds the exit.");
    } else {
      scene.caption("The search reaches the exit after {!} step{|s}.", at.step);
      drawRoute(search_.routeTo(exit_), scene.world);
    }
    scene.count("Cells reached", reached);
    scene.legend({{"Near to far", Paint::kCool}, {"Frontier", Paint::kFrontier}});
  }

  /// Paints the bytes chained to the top and right borders, or to the left and bottom ones.
  /// With the blocker down, it also draws the chain that leads from there to the border.
  void drawChains(int fallen, Paint paint, World& world) const {
    std::vector<int> chained;
    std::vector<int> linkedTo;
    int chainEnd = -1;
    const auto link = [&](Point cell, int to) {
      if (!lineOf_.contains(cell) || world.paints[cell] != Paint::kWall) return;
      if (isCut() && lineOf_[cell] >= blocker_) {
        if (lineOf_[cell] > blocker_ || chainEnd >= 0) return;
        chainEnd = length(chained);
      } else {
        world.paints[cell] = paint;
      }
      chained.push_back(lineOf_.indexOf(cell));
      linkedTo.push_back(to);
    };
    const int far = size_ - 1;
    for (int i = 0; i < size_; ++i) {
      link(paint == Paint::kFirst ? Point{i, 0} : Point{0, i}, -1);
      link(paint == Paint::kFirst ? Point{far, i} : Point{i, far}, -1);
    }
    for (int next = 0; next < length(chained); ++next) {
      if (next == chainEnd) continue;
      for (const Point step : kAround) link(lineOf_.pointAt(chained[next]) + step, next);
    }
    if (fallen != last_) return;
    for (int i = chainEnd; i >= 0 && linkedTo[i] >= 0 && length(world.marks) < kMostRouteMarks;
         i = linkedTo[i]) {
      world.line(centre(lineOf_.pointAt(chained[i])), centre(lineOf_.pointAt(chained[linkedTo[i]])),
                 Paint::kInk, strokeFor(world));
    }
  }

  void drawFall(Moment at, Scene& scene) const {
    World& world = scene.world;
    const int fallen = fallenAt(at);
    const bool justCut = isCut() && fallen == last_;
    const std::vector<Point> route = searchAfter(justCut ? blocker_ : fallen).routeTo(exit_);
    drawRoute(route, world);
    for (const Paint paint : {Paint::kFirst, Paint::kSecond}) drawChains(fallen, paint, world);
    scene.legend({{"Chained to top or right", Paint::kFirst},
                  {"Chained to left or bottom", Paint::kSecond}});
    if (fallen > 0) {
      const Point byte = bytes_[fallen - 1];
      world.focus = centre(byte);
      world.ring(centre(byte), 0.4F + 2 * strokeFor(world), justCut ? Paint::kBad : Paint::kFocus);
      scene.caption(justCut ? "Byte {} lands on {!}" : "Byte {} lands on {}", fallen, byte);
      if (justCut) {
        world.paints[byte] = Paint::kBad;
        scene.legend({{"The closed wall", Paint::kInk}});
        world.tag(centre(byte), Paint::kBad)("{!}", byte);
        scene.caption(" and closes a wall from border to border, across the last route.");
        return;
      }
      scene.caption(". ");
    }
    if (route.empty()) {
      scene.caption("No route is left.");
      return;
    }
    scene.caption("The shortest route takes {!} step{|s}.", length(route) - 1);
    if (at.chapter == kCutChapter && isEnd(at)) scene.caption(" No byte is left to cut it.");
    scene.countSecret("Fewest steps", length(route) - 1);
  }

  int size_;
  Bytes bytes_;
  /// How many fall in part 1.
  int batch_;
  Point exit_;
  /// The index of the first byte on each cell.
  Grid<int> lineOf_;
  int blocker_;
  /// How many have fallen when part 2 ends.
  int last_;
  /// The fewest steps, by bytes fallen.
  std::vector<int> steps_;
  /// Part 1's.
  Flood search_;
};

}  // namespace

std::unique_ptr<Story> tellStory(const Job& job) { return std::make_unique<FallStory>(job); }

}  // namespace puzzlescope::y2024::day18
