#include "story/story.hpp"

#include <algorithm>
#include <array>

#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "solver.hpp"
#include "story/stroke.hpp"

namespace puzzlescope::y2024::day20 {
namespace {

/// Listing cheats one by one, for the table of savings, stops being instant beyond this.
constexpr std::int64_t kMostListingWork = 60'000'000;
constexpr int kMostBridges = 3000;
/// About this many of one tile's cheats get an arc.
constexpr int kMostArcs = 24;
constexpr int kMostTimingSteps = 1500;

class RaceStory final : public Story {
 public:
  explicit RaceStory(const Job& job) : race_(job.text), tiles_(race_.track.tiles) {
    const int count = length(race_.reached);
    method(
        "Two searches give each of the {} track tiles its time from the start and its time to the "
        "end. A cheat is only a pair of tiles: it saves the fair time, less the first tile's time "
        "from the start, their distance along rows and columns, and the second's time to the end. "
        "So every tile tests the diamond around it for savings of {} or more.",
        count, job.settings[kSaving]);
    addChapter("Time the track", 0, std::min(count, kMostTimingSteps));
    for (int part = 1; part <= 2; ++part) {
      Cheats& cheats = parts_[part - 1];
      cheats.rules = rulesOf(job.settings, part);
      if (race_.canFinish() && race_.isAffordable(cheats.rules)) {
        cheats.byTile = race_.countCheats(cheats.rules);
        cheats.richest =
            static_cast<int>(std::ranges::max_element(cheats.byTile) - cheats.byTile.begin());
        addKeyMoment(part, cheats.richest)("The tile with the most cheats");
        if (race_.work(cheats.rules) <= kMostListingWork) tallySavings(cheats);
      }
      addChapter(part == 1 ? "Short cheats" : "Long cheats", part, length(cheats.byTile) + 1);
    }
    for (int saving = 1; saving <= (race_.canFinish() ? race_.fairTime : 0); ++saving) {
      if (withSaving(1, saving) > 0 || withSaving(2, saving) > 0) savings_.push_back(saving);
    }
    addTable("Cheats from each tile", "X|Y|From the start|To the end|Part 1 cheats|Part 2 cheats",
             count);
    addTable("Cheats by time saved", "Saving|Part 1 cheats|Part 2 cheats", length(savings_));
    addBrush("Wall", Paint::kWall, '#');
    addBrush("Track", Paint::kFloor, '.', Brush::kBlank);
    addBrush("Start", Paint::kStart, 'S', Brush::kOnly);
    addBrush("End", Paint::kGoal, 'E', Brush::kOnly);
    poster = {2, parts_[1].richest};
  }

  void draw(Moment at, Scene& scene) override {
    World& world = scene.world;
    world.paintWalls(tiles_);
    const int count = length(race_.reached);
    const int racer = at.chapter == 0 ? rankTimedAt(at.step) : at.step;
    for (int rank = at.chapter == 0 ? racer : count - 1; rank >= 0; --rank) {
      world.paints[tileAt(rank)] = cool(timeAt(rank), timeAt(count - 1));
    }
    scene.legend({{"Wall", Paint::kWall}, {"Track, start to end", Paint::kCool}});
    scene.count("Track tiles", count);
    if (at.chapter == 0) {
      scene.caption("Without cheating, {} is {} step{|s} from the start.", tileAt(racer),
                    timeAt(racer));
      scene.count("Time", timeAt(racer));
    } else if (!race_.canFinish()) {
      scene.caption("Walls cut the end off from the start, so there is no time to beat.");
    } else if (parts_[at.chapter - 1].byTile.empty()) {
      scene.caption("There are too many possible cheats to try.");
    } else {
      drawCheats(at, scene);
    }
    if (at.chapter == 0 || !isEnd(at)) {
      world.focus = centre(tileAt(racer));
      world.disc(*world.focus, 0.1F + strokeFor(world), Paint::kFocus).moving(1);
    }
    world.paints[race_.track.start] = Paint::kStart;
    world.paints[race_.track.end] = Paint::kGoal;
    world.tag(centre(race_.track.start), Paint::kStart)("Start");
    world.tag(centre(race_.track.end), Paint::kGoal)("End");
  }

  void drawCloseUp(Moment /*at*/, Point cell, World& world) override {
    const int time = race_.fromStart[tiles_.offsetOf(cell)];
    if (time != Race::kUnreached) world.label(centre(cell), 0.32F)("{}", time);
  }

  void inspectCell(Moment /*at*/, Point cell, Inspection& inspection) override {
    const auto found = std::ranges::find(race_.reached, tiles_.offsetOf(cell));
    if (found == race_.reached.end()) return;
    inspection.table = kTileTable;
    inspection.row = static_cast<int>(found - race_.reached.begin());
  }

  void fillRow(int table, int index, Row& row) override {
    if (table == kSavingTable) {
      row.add(savings_[index]);
      for (int part = 1; part <= 2; ++part) addCell(withSaving(part, savings_[index]), row);
      const int part = withSaving(2, savings_[index]) > 0 ? 2 : 1;
      const int first = parts_[part - 1].firstWithSaving[savings_[index]];
      row.link(part, first, centre(tileAt(first)));
      return;
    }
    const Point tile = tileAt(index);
    row.add(tile.x, tile.y, timeAt(index));
    addCell(race_.canFinish() ? race_.toEnd[race_.reached[index]] : -1, row);
    for (const Cheats& cheats : parts_)
      addCell(cheats.byTile.empty() ? -1 : cheats.byTile[index], row);
    row.link(2, std::min(index, endOf(2).step), centre(tile));
  }

 private:
  /// One part's. A list is empty when it was too much work.
  struct Cheats {
    Rules rules{};
    std::vector<int> byTile;
    std::vector<int> bySaving;
    std::vector<int> firstWithSaving;
    int richest = 0;
  };

  /// Blank when negative.
  static void addCell(int value, Row& row) {
    if (value >= 0) row.write("{}", value);
    row.endCell();
  }

  Point tileAt(int rank) const { return tiles_.pointOfOffset(race_.reached[rank]); }
  int timeAt(int rank) const { return race_.fromStart[race_.reached[rank]]; }
  int rankTimedAt(int step) const {
    return static_cast<int>(std::int64_t{length(race_.reached) - 1} * step /
                            std::max(endOf(0).step, 1));
  }
  int withSaving(int part, int saving) const {
    return parts_[part - 1].bySaving.empty() ? -1 : parts_[part - 1].bySaving[saving];
  }

  void tallySavings(Cheats& cheats) const {
    cheats.firstWithSaving = cheats.bySaving = std::vector<int>(race_.fairTime + 1, 0);
    for (int rank = length(race_.reached) - 1; rank >= 0; --rank) {
      if (cheats.byTile[rank] == 0) continue;
      race_.forEachCheat(race_.reached[rank], cheats.rules, [&](Point /*to*/, int saving) {
        ++cheats.bySaving[saving];
        cheats.firstWithSaving[saving] = rank;
      });
    }
  }

  void drawCheats(Moment at, Scene& scene) const {
    World& world = scene.world;
    const Cheats& cheats = parts_[at.chapter - 1];
    const int done = std::min(at.step + 1, length(cheats.byTile));
    // Few enough to draw each as a bridge; otherwise a tile's shade tells how many it has.
    const bool asBridges = cheats.rules.longest <= kShortCheat.fallback;
    std::int64_t total = 0;
    for (int rank = done - 1; rank >= 0; --rank) {
      total += cheats.byTile[rank];
      if (!asBridges) {
        world.paints[tileAt(rank)] = heat(cheats.byTile[rank], cheats.byTile[cheats.richest]);
      } else if (cheats.byTile[rank] > 0 && length(world.marks) < kMostBridges) {
        race_.forEachCheat(race_.reached[rank], cheats.rules, [&](Point to, int /*saving*/) {
          world.line(centre(tileAt(rank)), centre(to), Paint::kBest, strokeFor(world))
              .about(kTileTable, rank);
        });
      }
    }
    scene.countSecret("Cheats", total);
    scene.count("Fair time", race_.fairTime);
    scene.legend({{"Cheat that saves enough", Paint::kBest}});
    if (!asBridges) scene.legend({{"Cheats from a tile, few to many", Paint::kHeat}});
    if (isEnd(at)) {
      scene.caption("Cheats of up to {} steps that save {} or more: {!} in all.",
                    cheats.rules.longest, cheats.rules.leastSaving, total);
      if (race_.fairTime <= cheats.rules.leastSaving) {
        scene.caption(" The whole race takes only {}: try a lower least saving.", race_.fairTime);
      }
    } else {
      drawReach(at.step, cheats, scene);
    }
  }

  /// The diamond that one tile can reach, with an arc for each cheat.
  void drawReach(int rank, const Cheats& cheats, Scene& scene) const {
    World& world = scene.world;
    const Place from = centre(tileAt(rank));
    const float radius = static_cast<float>(cheats.rules.longest) + 0.75F;
    for (int side = 0; side < 4 && cheats.rules.longest < tiles_.width; ++side) {
      world.line(from + corner(kSteps[side]) * radius,
                 from + corner(kSteps[turnRight(side)]) * radius, Paint::kFocus,
                 strokeFor(world) / 2);
    }
    int most = 0;
    int arcs = 0;
    Point best;
    race_.forEachCheat(race_.reached[rank], cheats.rules, [&](Point to, int saving) {
      world.paints[to] = Paint::kBest;
      if (arcs++ % (cheats.byTile[rank] / kMostArcs + 1) == 0) {
        world.curve(from, centre(to), Paint::kFocus, strokeFor(world) / 6).faded(0.7F);
      }
      if (saving <= most) return;
      most = saving;
      best = to;
    });
    scene.caption("From {}, at time {}, {} cheat{ saves|s save} {} or more.", tileAt(rank),
                  timeAt(rank), arcs, cheats.rules.leastSaving);
    if (arcs == 0) return;
    scene.caption(" The best lands on {} and saves {}.", best, most);
    world.arrow(from, centre(best), Paint::kFocus, strokeFor(world) * 0.6F);
  }

  Race race_;
  const TextGrid& tiles_;
  std::array<Cheats, 2> parts_;
  /// Those that some cheat makes, rising.
  std::vector<int> savings_;
};

}  // namespace

std::unique_ptr<Story> tellStory(const Job& job) { return std::make_unique<RaceStory>(job); }

}  // namespace puzzlescope::y2024::day20
