#include "story/story.hpp"

#include <algorithm>
#include <array>

#include "math/lists.hpp"
#include "pairs.hpp"
#include "puzzle/job.hpp"
#include "story/stroke.hpp"

namespace puzzlescope::y2024::day08 {
namespace {

constexpr int kMostLines = 600;
constexpr int kMostDiscs = 2500;
constexpr int kNoPair = 1 << 30;

class AntennaStory final : public Story {
 public:
  explicit AntennaStory(const Job& job)
      : job_(job), city_(parse(job.text)), pairs_(listPairs(city_)) {
    method(
        "The {} antenna{|s} make {} pair{|s} of one frequency. In part 1 a pair has an antinode "
        "one gap beyond each end. In part 2 it has one on every cell of its line, found by "
        "stepping "
        "with the gap divided by its greatest common divisor. Each cell on the map counts once.",
        length(city_.antennas), city_.pairs);
    if (length(pairs_) < city_.pairs) method(" Only the first {} pairs are shown.", length(pairs_));
    for (int part = 1; part <= 2; ++part) {
      Grid<int>& firstPair = firstPair_[part - 1] = Grid<int>(city_.map, kNoPair);
      int found = 0;
      for (int pair = 0; pair < length(pairs_); ++pair) {
        forEachAntinode(city_.map, pairs_[pair], part, [&](Point cell) {
          found += firstPair[cell] == kNoPair ? 1 : 0;
          firstPair[cell] = std::min(firstPair[cell], pair);
        });
        foundUpTo_[part - 1].push_back(found);
        if (pair == 0 || frequencyOf(pair) != frequencyOf(pair - 1)) {
          addKeyMoment(part - 1, pair)("Frequency {}", frequencyOf(pair));
        }
      }
      addChapter(part == 1 ? "One gap beyond" : "The whole line", part, length(pairs_) + 1);
    }
    addTable("Pairs", "Frequency|First|Second|Gap|Part 1 antinodes|Part 1 so far!|Part 2 so far!",
             length(pairs_));
    static constexpr std::array kNames{"Antenna a", "Antenna b", "Antenna c"};
    for (const char* name : kNames) addBrush(name, category(name[8]), name[8]);
    addBrush("Empty", Paint::kFloor, '.', Brush::kBlank);
    poster = {1, length(pairs_) / 3};
  }

  void draw(Moment at, Scene& scene) override {
    World& world = scene.world;
    const int part = at.chapter + 1;
    const int done = std::min(at.step + 1, length(pairs_));
    const auto isInFocus = [&](char frequency) {
      return !isEnd(at) && frequency == frequencyOf(at.step);
    };
    world.paintCells(city_.map, [&](int index) {
      return firstPair_[at.chapter].cells[index] < done ? Paint::kVisited : Paint::kFloor;
    });
    for (int pair = std::max(done - kMostLines, 0); pair < done; ++pair) {
      drawLine(pair, part, strokeFor(world) / 4, world)
          .faded(isInFocus(frequencyOf(pair)) ? 0.9F
                 : isEnd(at)                  ? 0.4F
                                              : 0.16F);
    }
    if (isEnd(at)) {
      const Outcome& outcome = job_.outcome(part);
      scene.caption(outcome.isAnswer() ? "Over all pairs, {!} cells hold an antinode." : "{}",
                    outcome.text);
    } else {
      drawPair(at, scene);
    }
    for (const Antenna& antenna : city_.antennas) {
      const char frequency = city_.map[antenna.at];
      if (length(city_.antennas) > kMostDiscs) {
        world.paints[antenna.at] = category(frequency);
        world.setGlyph(antenna.at, frequency);
      } else {
        const float radius = 0.36F + (isInFocus(frequency) ? 2 * strokeFor(world) - 0.14F : 0);
        world.disc(centre(antenna.at), radius, category(frequency)).text("{}", frequency);
      }
    }
    scene.count("Pairs", done);
    scene.countSecret("Antinodes", done == 0 ? 0 : foundUpTo_[at.chapter][done - 1]);
    scene.legend({{"Antenna, by frequency", Paint::kCategories},
                  {"Antinode", Paint::kVisited},
                  {"This pair's antinode", Paint::kBest}});
  }

  void inspectCell(Moment at, Point cell, Inspection& inspection) override {
    if (city_.map[cell] > '.') inspection.text("Antenna {}\n", city_.map[cell]);
    const int pair = firstPair_[at.chapter][cell];
    if (pair > at.step) return;
    inspection.text("Antinode of {} at {} and {}\n", frequencyOf(pair), pairs_[pair].first,
                    pairs_[pair].second);
    inspection.table = kPairTable;
    inspection.row = pair;
  }

  void fillRow(int /*table*/, int index, Row& row) override {
    const Pair& pair = pairs_[index];
    row.add(frequencyOf(index), pair.first, pair.second, pair.second - pair.first);
    const char* pattern = "{}";
    forEachAntinode(city_.map, pair, 1, [&](Point cell) {
      row.write(pattern, cell);
      pattern = " and {}";
    });
    row.endCell();
    row.add(foundUpTo_[0][index], foundUpTo_[1][index]);
    row.link(0, index, centre(pair.first));
  }

 private:
  char frequencyOf(int pair) const { return city_.map[pairs_[pair].first]; }

  /// Through both antennas and all their antinodes.
  Mark& drawLine(int pair, int part, float thickness, World& world) const {
    Pair ends = pairs_[pair];
    forEachAntinode(city_.map, pairs_[pair], part, [&](Point cell) {
      if (city_.map.indexOf(cell) < city_.map.indexOf(ends.first)) ends.first = cell;
      if (city_.map.indexOf(cell) > city_.map.indexOf(ends.second)) ends.second = cell;
    });
    return world.line(centre(ends.first), centre(ends.second), category(frequencyOf(pair)),
                      thickness);
  }

  /// The pair's line, with equal hops from cell to cell along it.
  void drawPair(Moment at, Scene& scene) const {
    World& world = scene.world;
    const Pair& pair = pairs_[at.step];
    const Point gap = pair.second - pair.first;
    const Point hop = at.chapter == 0 ? gap : latticeStep(gap);
    const auto hopFrom = [&](Point cell) {
      if (!city_.map.contains(cell + hop) || length(world.marks) > kMostDiscs) return;
      world.curve(centre(cell), centre(cell + hop), Paint::kFocus, strokeFor(world) / 2);
    };
    drawLine(at.step, at.chapter + 1, strokeFor(world), world).about(kPairTable, at.step);
    int onMap = 0;
    forEachAntinode(city_.map, pair, at.chapter + 1, [&](Point cell) {
      ++onMap;
      world.paints[cell] = Paint::kBest;
      if (onMap < kMostLines) world.ring(centre(cell), 3 * strokeFor(world), Paint::kBest);
      if (at.chapter == 1 || cell + gap == pair.first) hopFrom(cell);
    });
    if (at.chapter == 0) {
      hopFrom(pair.first);
      hopFrom(pair.second);
    }
    world.focus = centre(pair.first);
    const std::vector<int>& found = foundUpTo_[at.chapter];
    scene.caption(
        "The {} antennas at {} and {} are {} apart. That gives {} antinode{|s} on the map, "
        "{} of them new.",
        frequencyOf(at.step), pair.first, pair.second, gap, onMap,
        found[at.step] - (at.step == 0 ? 0 : found[at.step - 1]));
  }

  const Job& job_;
  City city_;
  std::vector<Pair> pairs_;
  /// By chapter: the first pair to have an antinode on each cell, and the cells after each pair.
  std::array<Grid<int>, 2> firstPair_;
  std::array<std::vector<int>, 2> foundUpTo_;
};

}  // namespace

std::unique_ptr<Story> tellStory(const Job& job) { return std::make_unique<AntennaStory>(job); }

}  // namespace puzzlescope::y2024::day08
