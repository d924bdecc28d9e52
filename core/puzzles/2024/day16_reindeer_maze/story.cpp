#include "story/story.hpp"

#include <algorithm>

#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "search.hpp"

namespace puzzlescope::y2024::day16 {
namespace {

class MazeStory final : public Story {
 public:
  explicit MazeStory(const Job& job)
      : maze_(parseMaze(job.text)),
        costs_(job.settings),
        search_(maze_, costs_),
        route_(search_.bestRoute()),
        swept_(search_.sweepBack(search_.bestArrivals)),
        lastRank_(route_.empty() ? length(search_.settled) - 1 : search_.rank[route_.back()]) {
    for (int i = 0; i < length(route_); ++i) {
      if (i == 0 || i == length(route_) - 1 || turnsAt(i) || turnsAt(i + 1)) legEnds_.push_back(i);
    }
    method(
        "A position is a tile and a heading, since the heading decides what the next move costs: "
        "{} for a step, {} for a turn. Dijkstra's algorithm settles positions cheapest first, {} "
        "of them here. Walking back from the end through every move that ties for cheapest then "
        "finds the tiles on all best routes.",
        costs_.step, costs_.turn, lastRank_ + 1);
    addChapter("Spread from the start", 1, lastRank_ + 1);
    addChapter("Sweep back", 2, length(swept_));
    if (!route_.empty()) addKeyMoment(kSpreadChapter, lastRank_)("The end is reached");
    addTable("One best route", "Move|From|To|Heading|Cost|Score so far!",
             std::max(length(legEnds_) - 1, 0));
    addTable("Cost of each tile and heading", "X|Y|Heading|Cost!|Cheapest from",
             length(search_.settled), RowOrder::kAny);
    addBrush("Wall", Paint::kWall, '#');
    addBrush("Floor", Paint::kFloor, '.', Brush::kBlank);
    addBrush("Start", Paint::kStart, 'S', Brush::kOnly);
    addBrush("End", Paint::kGoal, 'E', Brush::kOnly);
    poster = endOf(kSweepChapter);
  }

  void draw(Moment at, Scene& scene) override {
    World& world = scene.world;
    world.paintWalls(maze_.tiles);
    // Backwards, so that a tile ends up with its cheapest heading's shade.
    for (int rank = rankAt(at); rank >= 0; --rank) {
      world.paints.cells[search_.settled[rank] / 4] = shade(search_.settled[rank]);
    }
    scene.legend({{"Wall", Paint::kWall}, {"Cost, low to high", Paint::kCool}});
    if (at.chapter == kSpreadChapter) {
      drawSpread(at, scene);
    } else {
      drawSweep(at, scene);
    }
    world.paints[maze_.start] = Paint::kStart;
    world.paints[maze_.end] = Paint::kGoal;
    world.tag(centre(maze_.start), Paint::kStart)("Start");
    world.tag(centre(maze_.end), Paint::kGoal)("End");
  }

  void drawCloseUp(Moment at, Point cell, World& world) override {
    for (int heading = 0; heading < 4; ++heading) {
      const int state = search_.stateOf(cell, heading);
      if (!isSettled(state, at)) continue;
      if (world.paints[cell] >= Paint::kCool) world.wedge(cell, heading, shade(state));
      world.label(centre(cell) + corner(kSteps[heading]) * 0.28F, 0.12F)("{!}",
                                                                         search_.cost[state]);
    }
  }

  void inspectCell(Moment at, Point cell, Inspection& inspection) override {
    for (int heading = 0; heading < 4; ++heading) {
      const int state = search_.stateOf(cell, heading);
      if (!isSettled(state, at)) continue;
      inspection.text("Facing {}: {!}\n", kHeadingNames[heading], search_.cost[state]);
      inspection.table = kCostTable;
      if (inspection.row < 0 || search_.rank[state] < inspection.row) {
        inspection.row = search_.rank[state];
      }
    }
  }

  void fillRow(int table, int index, Row& row) override {
    const int state = table == kRouteTable ? route_[legEnds_[index + 1]] : search_.settled[index];
    const Point tile = search_.tileOf(state);
    row.link(kSpreadChapter, std::min(search_.rank[state], lastRank_), centre(tile));
    if (table == kRouteTable) {
      const int from = route_[legEnds_[index]];
      if (from / 4 == state / 4) {
        row.add(turnRight(from) == state % 4 ? "turn right" : "turn left");
      } else {
        row.write("run {}\t", legEnds_[index + 1] - legEnds_[index]);
      }
      row.add(search_.tileOf(from), tile, kHeadingNames[state % 4],
              search_.cost[state] - search_.cost[from], search_.cost[state]);
      return;
    }
    row.add(tile.x, tile.y, kHeadingNames[state % 4], search_.cost[state]);
    const char* pattern = "{} {}";
    for (const int before : search_.predecessors(state)) {
      row.write(pattern, search_.tileOf(before), kHeadingNames[before % 4]);
      pattern = " or {} {}";
    }
    row.endCell();
  }

 private:
  bool turnsAt(int i) const { return route_[i] / 4 == route_[i - 1] / 4; }
  int rankAt(Moment at) const { return at.chapter == kSpreadChapter ? at.step : lastRank_; }
  bool isSettled(int state, Moment at) const {
    return search_.rank[state] >= 0 && search_.rank[state] <= rankAt(at);
  }
  Paint shade(int state) const {
    return cool(static_cast<double>(search_.cost[state]),
                static_cast<double>(search_.cost[search_.settled[lastRank_]]));
  }

  void drawSpread(Moment at, Scene& scene) const {
    World& world = scene.world;
    int frontier = 0;
    for (int rank = 0; rank <= at.step; ++rank) {
      const Point tile = search_.tileOf(search_.settled[rank]);
      const int heading = search_.settled[rank] % 4;
      // A tile one step, or one turn and a step, away from a settled position.
      for (const int way : {heading, turnLeft(heading), turnRight(heading)}) {
        const Point near = tile + kSteps[way];
        if (!world.paints.contains(near) || world.paints[near] != Paint::kFloor) continue;
        world.paints[near] = Paint::kFrontier;
        ++frontier;
      }
    }
    const int state = search_.settled[at.step];
    const Point tile = search_.tileOf(state);
    if (!isEnd(at)) {
      scene.caption("The cheapest position not yet settled is {} facing {}, at a cost of {!}.",
                    tile, kHeadingNames[state % 4], search_.cost[state]);
    } else if (route_.empty()) {
      scene.caption("Every position within reach is settled, and the end is not among them.");
    } else {
      scene.caption("The search settles the end, so no route can beat a score of {!}.",
                    search_.cost[state]);
      for (const int passed : route_) world.paints.cells[passed / 4] = Paint::kBest;
    }
    world.pointer(tile, state % 4, Paint::kActor);
    scene.countSecret("Cost", search_.cost[state]);
    scene.count("Settled", at.step + 1);
    scene.count("Frontier", frontier);
    scene.legend({{"Frontier", Paint::kFrontier}, {"Best route", Paint::kBest}});
  }

  void drawSweep(Moment at, Scene& scene) const {
    const int lit = std::min(at.step + 1, length(swept_));
    for (int i = 0; i < lit; ++i) scene.world.paints.cells[swept_[i]] = Paint::kBest;
    scene.countSecret("Tiles on a best route", lit);
    scene.legend({{"On a best route", Paint::kBest}});
    if (swept_.empty()) {
      scene.caption("Walls cut the end off from the start, so there is no route to walk back.");
    } else if (isEnd(at)) {
      scene.caption("The sweep is done: {!} tiles lie on some best route.", lit);
    } else {
      const Point tile = maze_.tiles.pointAt(swept_[at.step]);
      scene.world.ring(centre(tile), 0.7F, Paint::kFocus);
      scene.caption("Walking back from the end, {} joins: a best route can pass through it.", tile);
    }
  }

  Maze maze_;
  Costs costs_;
  Search search_;
  std::vector<int> route_;
  std::vector<int> swept_;
  /// The rank at which the end is settled, or the last of all when it never is.
  int lastRank_;
  /// Where in the route each run or turn ends.
  std::vector<int> legEnds_;
};

}  // namespace

std::unique_ptr<Story> tellStory(const Job& job) { return std::make_unique<MazeStory>(job); }

}  // namespace puzzlescope::y2024::day16
