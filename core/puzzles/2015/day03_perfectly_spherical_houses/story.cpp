#include "story/story.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "houses.hpp"
#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day03 {
namespace {

constexpr int kTailMoves = 48;
/// The most cells a side. A wider walk gets several houses to a cell.
constexpr int kMostCells = 1000;
/// This many presents get the brightest shade.
constexpr int kManyPresents = 12;
constexpr std::array kWalkerNames{"Santa", "The robot"};

/// One part's moves. Its lists go by step, the first being the start.
struct Round {
  std::vector<Point> houses{Point{}};
  std::vector<int> visited{1};
  Point low;
  int housesPerCell = 1;
  Extent map;

  Point cellOf(Point house) const {
    return {(house.x - low.x) / housesPerCell + 1, (house.y - low.y) / housesPerCell + 1};
  }
  Place placeAt(int step) const { return centre(cellOf(houses[std::max(step, 0)])); }
};

class DeliveryStory final : public Story {
 public:
  explicit DeliveryStory(const Job& job)
      : job_(job),
        allMoves_(length(parse(job.text))),
        moves_(job.text.substr(0, std::min(allMoves_, kMostMovesShown))) {
    method(
        "The {} arrow{ is|s are} followed from 0,0, with north as positive y, and every house on "
        "the way goes into one set, the first included. In part 2 the arrows alternate between two "
        "walkers, who both start at 0,0 and share that set.",
        allMoves_);
    if (allMoves_ > kMostMovesShown) method(" Only the first {} are shown.", kMostMovesShown);
    for (int chapter = 0; chapter < 2; ++chapter) {
      walk(chapter);
      addChapter(chapter == 0 ? "Santa alone" : "Santa and the robot", chapter + 1,
                 length(moves_) + 1);
      addTable(chapter == 0 ? "Moves alone" : "Moves in turns",
               "Move|Arrow|Walker|X|Y|House|Houses so far!", length(moves_));
    }
    poster = endOf(1);
  }

  void draw(Moment at, Scene& scene) override {
    World& world = scene.world;
    const Round& round = rounds_[at.chapter];
    const int walkers = at.chapter + 1;
    // A cell's presents times four, plus a bit for each walker that came.
    Grid<int> visits(round.map, 0);
    for (int step = 0; step <= at.step; ++step) {
      int& seen = visits[round.cellOf(round.houses[step])];
      seen = (seen + 4) | (step == 0 ? 2 * walkers - 1 : 1 << (step - 1) % walkers);
    }

    const int many = kManyPresents * round.housesPerCell * round.housesPerCell;
    world.paintCells(round.map, [&](int index) {
      const int seen = visits.cells[index];
      if (seen == 0) return Paint::kFloor;
      if (seen % 4 == 3) return Paint::kBest;
      return (seen % 4 == 1 ? heat : cool)(std::min(seen / 4, many), many);
    });
    const float radius =
        0.32F + static_cast<float>(std::max(round.map.width, round.map.height)) / 160;
    for (int step = std::max(at.step - kTailMoves * walkers, 0) + 1; step <= at.step; ++step) {
      world.line(round.placeAt(step - walkers), round.placeAt(step), Paint::kInk, radius / 3)
          .faded(1 - static_cast<float>(at.step - step) / static_cast<float>(kTailMoves * walkers))
          .about(at.chapter, step - 1);
    }
    world.tag(round.placeAt(0), Paint::kStart)("Start");
    for (int walker = 0; walker < walkers; ++walker) {
      const Place place = round.placeAt(at.step - (at.step + walker + 1) % walkers);
      world.disc(place, radius, Paint::kFocus).moving(walker + 1).text("{}", "SR"[walker]);
    }
    world.focus = round.placeAt(at.step);
    scene.legend({{"Santa's presents, one to many", Paint::kHeat}});
    if (walkers == 2) scene.legend({{"The robot's", Paint::kCool}, {"Both came", Paint::kBest}});
    scene.legend({{"Latest moves", Paint::kInk}});
    describe(at, scene);
  }

  void inspectCell(Moment at, Point cell, Inspection& inspection) override {
    const Round& round = rounds_[at.chapter];
    int presents = 0;
    int first = 0;
    for (int step = at.step; step >= 0; --step) {
      if (round.cellOf(round.houses[step]) != cell) continue;
      presents += step == 0 ? at.chapter + 1 : 1;
      first = step;
    }
    if (presents == 0) return;
    inspection.text("House: {}\nPresents: {}\n", northUp(round.houses[first]), presents);
    inspection.table = first == 0 ? -1 : at.chapter;
    inspection.row = first - 1;
  }

  void fillRow(int table, int index, Row& row) override {
    const Round& round = rounds_[table];
    const Point house = northUp(round.houses[index + 1]);
    row.add(index + 1, moves_[index], kWalkerNames[index % (table + 1)], house.x, house.y,
            isNew(round, index + 1) ? "new" : "again", round.visited[index + 1]);
    row.link(table, index + 1, round.placeAt(index + 1));
  }

 private:
  static Point northUp(Point house) { return {house.x, -house.y}; }
  static bool isNew(const Round& round, int step) {
    return round.visited[step] > round.visited[step - 1];
  }

  void walk(int chapter) {
    Round& round = rounds_[chapter];
    Houses houses;
    houses.add({});
    Point high;
    int farthest = 0;
    const auto distanceAt = [&](int step) {
      return std::abs(round.houses[step].x) + std::abs(round.houses[step].y);
    };
    for (int move = 0; move < length(moves_); ++move) {
      const Point house = round.houses[std::max(move - chapter, 0)] + stepOf(moves_[move]);
      houses.add(house);
      round.houses.push_back(house);
      round.visited.push_back(houses.count);
      round.low = {std::min(round.low.x, house.x), std::min(round.low.y, house.y)};
      high = {std::max(high.x, house.x), std::max(high.y, house.y)};
      if (distanceAt(move + 1) > distanceAt(farthest)) farthest = move + 1;
    }
    round.housesPerCell = std::max(high.x - round.low.x, high.y - round.low.y) / kMostCells + 1;
    round.map = {round.cellOf(high).x + 2, round.cellOf(high).y + 2};
    addKeyMoment(chapter, farthest)("Farthest from the start");
  }

  void describe(Moment at, Scene& scene) const {
    const Round& round = rounds_[at.chapter];
    scene.count("Moves", at.step);
    scene.countSecret("Houses", round.visited[at.step]);
    if (at.step == 0) {
      scene.caption("The house at the start gets a present before any move.");
    } else if (!isEnd(at)) {
      scene.caption("{} follows {} to {}, {}.", kWalkerNames[(at.step - 1) % (at.chapter + 1)],
                    moves_[at.step - 1], northUp(round.houses[at.step]),
                    isNew(round, at.step) ? "a new house" : "which has a present already");
    } else {
      scene.caption("After {} move{|s}, {!} houses have a present.", allMoves_,
                    job_.outcome(at.chapter + 1).text);
    }
  }

  const Job& job_;
  int allMoves_;
  std::string_view moves_;
  std::array<Round, 2> rounds_;
};

}  // namespace

std::unique_ptr<Story> tellStory(const Job& job) { return std::make_unique<DeliveryStory>(job); }

}  // namespace puzzlescope::y2015::day03
