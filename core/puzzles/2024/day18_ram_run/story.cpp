#include "story/story.hpp"

#include <algorithm>

#include "fall.hpp"
#include "story/stroke.hpp"

namespace puzzlescope::y2024::day18 {
namespace {

constexpr int kMostRouteMarks = 3000;

class FallStory final : public Story {
 public:
  explicit FallStory(const Job& job)
      : fall_(job), exit_{fall_.size - 1, fall_.size - 1}, search_(fall_.searchAfter(fall_.batch)) {
    const int farthest = search_.order.empty() ? 0 : search_.distance[search_.order.back()];
    method(
        "After {} byte{|s}, a breadth-first search from the corner reaches {} cell{|s}, nearest "
        "first. The route is cut once a chain of bytes, touching at sides or corners, joins the "
        "top or right border to the left or bottom one. To find that moment, let all {} fall, then "
        "lift them off in reverse while one flood grows from the start until it gets out.",
        fall_.batch, length(search_.order), fall_.bytes.count);
    addChapter("The first bytes fall", 0, fall_.batch + 1);
    addChapter("Search for the exit", 1,
               (search_.distance[exit_] < 0 ? farthest : search_.distance[exit_]) + 1);
    addChapter("Until the route is cut", 2, fall_.last - firstOfCut() + 1);
    for (int fallen = 1; fallen <= fall_.last; ++fallen) {
      if (fall_.steps[fallen] == Fall::kUnmeasured ||
          fall_.steps[fallen] == fall_.knownSteps(fallen - 1))
        continue;
      const Moment at = momentAfter(fallen);
      addKeyMoment(at.chapter, at.step)(fall_.steps[fallen] == kNoRoute ? "The route is cut"
                                                                        : "The route gets longer");
    }
    addTable("Route length as bytes fall", "Line|Byte|Fewest steps after it!", fall_.bytes.count);
    addTable("Distances in part 1", "X|Y|Steps!", length(search_.order), RowOrder::kAny);
    addTable("The byte that cuts the route", "Line!|Index from 0!|Byte!", fall_.isCut() ? 1 : 0);
    addBrush("Byte", Paint::kWall, '#');
    addBrush("Clear", Paint::kFloor, '.', Brush::kBlank);
    hasGrid = true;
    poster = endOf(kCutChapter);
  }

  void draw(Moment at, Scene& scene) override {
    const int fallen = fallenAt(at);
    scene.world.paintCells(fall_.lineOf, [&](int index) {
      return fall_.lineOf.cells[index] < fallen ? Paint::kWall : Paint::kFloor;
    });
    // The count at which the route is cut is the answer's line.
    scene.counter("Bytes fallen")(fall_.isCut() && fallen == fall_.last ? "{!}" : "{}", fallen);
    scene.legend({{"Byte", Paint::kWall}, {"Shortest route", Paint::kBest}});
    if (at.chapter == kSearchChapter) {
      drawSearch(at, scene);
    } else {
      drawFall(at, scene);
    }
    scene.world.disc(centre({}), 0.2F + strokeFor(scene.world), Paint::kStart);
    scene.world.disc(centre(exit_), 0.2F + strokeFor(scene.world), Paint::kGoal);
    Chart& chart = scene.addChart("Route length", Slot::kSide, "Bytes fallen", "Steps");
    chart.plot("Fewest steps", Paint::kBest, Series::kSteps,
               fall_.isCut() ? fall_.last : fall_.last + 1,
               [&](int count) { return fall_.knownSteps(count); });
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
    } else if (fall_.lineOf[cell] != Fall::kNeverFalls) {
      inspection.table = kByteTable;
      inspection.row = fall_.lineOf[cell];
    }
  }

  std::string gridText(Moment at) override {
    std::string text;
    for (int index = 0; index < fall_.lineOf.area(); ++index) {
      text += fall_.lineOf.cells[index] < fallenAt(at) ? '#' : '.';
      if ((index + 1) % fall_.size == 0) text += '\n';
    }
    return text;
  }

  /// A painted byte falls first of all; clearing a cell drops its lines.
  std::string paintCell(std::string_view input, Moment at, Point cell,
                        const Brush& brush) override {
    const bool adds = brush.kind != Brush::kBlank;
    std::string text;
    if (!fall_.lineOf.contains(cell) || adds == (fall_.lineOf[cell] < fallenAt(at))) return text;
    if (adds) append(text, "{}\n", cell);
    for (int line = 0; line < fall_.bytes.count; ++line) {
      if (fall_.bytes[line] != cell) append(text, "{}\n", fall_.bytes[line]);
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
    const int line = table == kByteTable ? index : fall_.blocker;
    if (table == kBlockerTable) {
      row.add(line + 1, line, fall_.bytes[line]);
    } else if (line < fall_.last && fall_.steps[line + 1] >= 0) {
      row.add(line + 1, fall_.bytes[line], fall_.steps[line + 1]);
    } else {
      row.add(line + 1, fall_.bytes[line], fall_.isCut() && line >= fall_.blocker ? "none" : "");
    }
    const Moment at = table == kByteTable ? momentAfter(line + 1) : endOf(kCutChapter);
    row.link(at.chapter, at.step, centre(fall_.bytes[line]));
  }

 private:
  int firstOfCut() const { return fall_.batch < fall_.last ? fall_.batch : 0; }
  int fallenAt(Moment at) const {
    if (at.chapter == kSearchChapter) return fall_.batch;
    return at.step + (at.chapter == kCutChapter ? firstOfCut() : 0);
  }
  Moment momentAfter(int fallen) const {
    if (fallen <= fall_.batch) return {kFallChapter, fallen};
    return {kCutChapter, std::min(fallen, fall_.last) - firstOfCut()};
  }
  bool isReached(Moment at, Point cell) const {
    return at.chapter == kSearchChapter && search_.distance[cell] >= 0 &&
           search_.distance[cell] <= at.step;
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
      if (!fall_.lineOf.contains(cell) || world.paints[cell] != Paint::kWall) return;
      if (fall_.isCut() && fall_.lineOf[cell] >= fall_.blocker) {
        if (fall_.lineOf[cell] > fall_.blocker || chainEnd >= 0) return;
        chainEnd = length(chained);
      } else {
        world.paints[cell] = paint;
      }
      chained.push_back(fall_.lineOf.indexOf(cell));
      linkedTo.push_back(to);
    };
    const int far = fall_.size - 1;
    for (int i = 0; i < fall_.size; ++i) {
      link(paint == Paint::kFirst ? Point{i, 0} : Point{0, i}, -1);
      link(paint == Paint::kFirst ? Point{far, i} : Point{i, far}, -1);
    }
    for (int next = 0; next < length(chained); ++next) {
      if (next == chainEnd) continue;
      for (const Point step : kAround) link(fall_.lineOf.pointAt(chained[next]) + step, next);
    }
    if (fallen != fall_.last) return;
    for (int i = chainEnd; i >= 0 && linkedTo[i] >= 0 && length(world.marks) < kMostRouteMarks;
         i = linkedTo[i]) {
      world.line(centre(fall_.lineOf.pointAt(chained[i])),
                 centre(fall_.lineOf.pointAt(chained[linkedTo[i]])), Paint::kInk, strokeFor(world));
    }
  }

  void drawFall(Moment at, Scene& scene) const {
    World& world = scene.world;
    const int fallen = fallenAt(at);
    const bool justCut = fall_.isCut() && fallen == fall_.last;
    const std::vector<Point> route =
        fall_.searchAfter(justCut ? fall_.blocker : fallen).routeTo(exit_);
    drawRoute(route, world);
    for (const Paint paint : {Paint::kFirst, Paint::kSecond}) drawChains(fallen, paint, world);
    scene.legend({{"Chained to top or right", Paint::kFirst},
                  {"Chained to left or bottom", Paint::kSecond}});
    if (fallen > 0) {
      const Point byte = fall_.bytes[fallen - 1];
      world.focus = centre(byte);
      world.ring(centre(byte), 0.4F + 2 * strokeFor(world), justCut ? Paint::kBad : Paint::kFocus);
      scene.caption(justCut ? "Byte {!} lands on {!}" : "Byte {} lands on {}", fallen, byte);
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

  Fall fall_;
  Point exit_;
  /// Part 1's.
  Flood search_;
};

}  // namespace

std::unique_ptr<Story> tellStory(const Job& job) { return std::make_unique<FallStory>(job); }

}  // namespace puzzlescope::y2024::day18
