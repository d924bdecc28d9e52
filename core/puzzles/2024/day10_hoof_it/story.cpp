#include "story/story.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "climb.hpp"
#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "story/stroke.hpp"

namespace puzzlescope::y2024::day10 {
namespace {

constexpr int kMostCellsWithLines = 3700;

class TrailStory final : public Story {
 public:
  explicit TrailStory(const Job& job)
      : map_(parse(job.text)), survey_(map_), heads_(listTrailheads(map_)), firstHead_(map_, -1) {
    int best = 0;
    for (int head = 0; head < length(heads_); ++head) {
      claim(map_.pointOfOffset(heads_[head]), head);
      if (survey_[heads_[head]].rating() > survey_[heads_[best]].rating()) best = head;
    }
    method(
        "The map has {} trailhead{|s} and {} summit{|s}. A trail only climbs, so one sweep from "
        "height 9 down to 0 is enough. Each cell gathers from its neighbours one higher: the union "
        "of their summits, which gives a score, and the sum of their trails, which gives a rating.",
        length(heads_), countByte(job.text, '9'));
    addChapter("Summits in reach", 1, length(heads_) + 1);
    addChapter("Ways up", 2, length(heads_) + 1);
    for (int chapter = 0; chapter < 2 && !heads_.empty(); ++chapter) {
      addKeyMoment(chapter, best)("The trailhead with the most trails");
    }
    addTable("Trailheads", "X|Y|Score|Rating", length(heads_));
    static constexpr std::array kNames{"0", "1", "2", "3", "4", "5", "6", "7", "8", "9"};
    for (const char* name : kNames) addBrush(name, shade(*name), *name);
    addBrush("No ground", Paint::kFloor, '.', Brush::kBlank);
    poster = {1, best};
  }

  void draw(Moment at, Scene& scene) override {
    World& world = scene.world;
    const int done = std::min(at.step + 1, length(heads_));
    world.fillCells(map_, Paint::kFloor);
    drawNetwork(done, world);
    std::int64_t total = 0;
    for (int head = 0; head < done; ++head) {
      total += at.chapter == 0 ? survey_[heads_[head]].score() : survey_[heads_[head]].rating();
    }
    scene.count("Trailheads", done);
    scene.countSecret(at.chapter == 0 ? "Total score" : "Total rating", total);
    scene.legend({{"Height, 0 to 9", Paint::kCool},
                  {"This trailhead's trails", Paint::kBest},
                  {"Trailhead", Paint::kStart},
                  {"Summit", Paint::kGoal}});
    if (isEnd(at)) {
      scene.caption("Over all trailheads, the {} add up to {!}.",
                    at.chapter == 0 ? "scores" : "ratings", total);
    }
    if (!heads_.empty()) drawTrails(at.chapter, isEnd(at) ? poster.step : at.step, scene);
  }

  void drawCloseUp(Moment /*at*/, Point cell, World& world) override {
    if (map_[cell] == '.') return;
    world.disc(centre(cell), 0.3F, shade(map_[cell])).text("{}", map_[cell]);
  }

  void inspectCell(Moment /*at*/, Point cell, Inspection& inspection) override {
    if (map_[cell] == '.') return;
    const int offset = map_.offsetOf(cell);
    inspection.text("Height: {}\nSummits in reach: {}\nTrails from here: {}\n", map_[cell],
                    survey_[offset].score(), survey_[offset].rating());
    if (map_[cell] != '0') return;
    inspection.table = kTrailheadTable;
    inspection.row = firstPassing(length(heads_), [&](int head) { return heads_[head] >= offset; });
  }

  void fillRow(int /*table*/, int index, Row& row) override {
    const Point head = map_.pointOfOffset(heads_[index]);
    row.add(head.x, head.y, survey_[heads_[index]].score(), survey_[heads_[index]].rating());
    row.link(0, index, centre(head));
  }

 private:
  static Paint shade(char height) { return height == '.' ? Paint::kFloor : cool(height - '0', 9); }
  int trailsFrom(Point cell) const { return survey_[map_.offsetOf(cell)].rating(); }

  /// Marks the trails from a cell that no earlier trailhead has used. It recurses only nine deep.
  void claim(Point cell, int head) {
    if (firstHead_[cell] >= 0 || trailsFrom(cell) == 0) return;
    firstHead_[cell] = head;
    for (const Point step : kSteps) {
      if (map_.at(cell + step, '.') == map_[cell] + 1) claim(cell + step, head);
    }
  }

  /// The climb without its dead ends.
  std::vector<Stop> trailsOf(int head) const {
    std::vector<Stop> stops = climbFrom(map_, map_.pointOfOffset(heads_[head]));
    std::erase_if(stops, [&](const Stop& stop) { return trailsFrom(stop.cell) == 0; });
    return stops;
  }

  /// Every trail, coloured by height once one of the first `done` trailheads has used it.
  void drawNetwork(int done, World& world) const {
    for (int index = 0; index < map_.area(); ++index) {
      if (firstHead_.cells[index] < 0) continue;
      const Point cell = map_.pointAt(index);
      const bool isDone = firstHead_.cells[index] < done;
      if (map_.area() > kMostCellsWithLines) {
        world.paints[cell] = isDone ? shade(map_[cell]) : Paint::kFloor;
        continue;
      }
      for (const Point step : kSteps) {
        if (map_.at(cell + step, '.') != map_[cell] + 1 || trailsFrom(cell + step) == 0) continue;
        // On a small map it stops short of the heights that the close-up shows.
        const Place gap = corner(step) * (map_.width < 25 ? 0.34F : 0);
        world.line(centre(cell) + gap, centre(cell + step) - gap,
                   isDone ? shade(map_[cell + step]) : Paint::kMuted,
                   strokeFor(world) * (isDone ? 1.1F : 0.25F));
      }
    }
  }

  /// One trailhead's trails on the map, and beside it from the side, with a row for each height.
  void drawTrails(int chapter, int head, Scene& scene) const {
    const Point start = map_.pointOfOffset(heads_[head]);
    const Uphill& uphill = survey_[heads_[head]];
    scene.caption("{}The trailhead at {} reaches {} summit{|s}", scene.caption.empty() ? "" : " ",
                  start, uphill.score());
    scene.caption(chapter == 0 ? "." : " by {} trail{|s}.", uphill.rating());
    scene.world.focus = centre(start);
    scene.world.ring(centre(start), 0.35F + 1.5F * strokeFor(scene.world), Paint::kFocus).moving(1);

    const std::vector<Stop> stops = trailsOf(head);
    std::array<int, 10> perHeight{};
    for (const Stop& stop : stops) ++perHeight[map_[stop.cell] - '0'];
    const int width = std::max(std::ranges::max(perHeight), 6) + 2;
    World& profile =
        scene.addWorld(chapter == 0 ? "From the side" : "Ways to each cell", Slot::kSide);
    profile.resize({width, 15});
    const auto placeOf = [&](const Stop& stop) {
      const int height = map_[stop.cell] - '0';
      int before = 0;
      for (const Stop* other = stops.data(); other != &stop; ++other) {
        before += map_[other->cell] == map_[stop.cell] ? 1 : 0;
      }
      return Place{width + 2 + 2 * before - perHeight[height], 28.5 - 3 * height} * 0.5F;
    };
    for (int height = 0; height < 10; ++height) {
      profile.label({0.4, 14.25 - 1.5 * height}, 0.5F, Paint::kMuted)("{}", height);
    }
    for (const Stop& from : stops) {
      for (const Stop& to : stops) {
        const Point step = to.cell - from.cell;
        if (std::abs(step.x) + std::abs(step.y) != 1 || map_[to.cell] != map_[from.cell] + 1)
          continue;
        // In part 2 a stretch is thicker the more trails use it.
        const int through = from.ways * trailsFrom(to.cell);
        const float share =
            chapter == 0 ? 0.3F : static_cast<float>(through) / static_cast<float>(uphill.rating());
        scene.world.line(centre(from.cell), centre(to.cell), Paint::kBest,
                         strokeFor(scene.world) * (1 + share));
        profile.line(placeOf(from), placeOf(to), Paint::kBest, 0.06F + 0.3F * share);
      }
      const char height = map_[from.cell];
      const bool isEndpoint = height == '0' || height == '9';
      const Paint paint =
          isEndpoint ? (height == '0' ? Paint::kStart : Paint::kGoal) : shade(height);
      scene.world
          .disc(centre(from.cell), 0.3F + (isEndpoint ? strokeFor(scene.world) / 2 : 0),
                isEndpoint ? paint : Paint::kBest)
          .text("{}", height);
      Mark& node = profile.disc(placeOf(from), 0.44F, paint);
      if (chapter == 1) node.text("{}", from.ways);
    }
  }

  TextGrid map_;
  Survey survey_;
  std::vector<int> heads_;
  /// The first trailhead with a trail through each cell, or -1.
  Grid<int> firstHead_;
};

}  // namespace

std::unique_ptr<Story> tellStory(const Job& job) { return std::make_unique<TrailStory>(job); }

}  // namespace puzzlescope::y2024::day10
