#include "story/story.hpp"

#include <cmath>

#include "math/lists.hpp"
#include "math/rough_log.hpp"
#include "puzzle/job.hpp"
#include "tally.hpp"

namespace puzzlescope::y2024::day11 {
namespace {

enum { kBlinkTable, kStoneTable, kNumberTable };

constexpr int kTreeBlinks = 7;
constexpr int kTreeRoots = 8;
constexpr int kMostDiscs = 4500;

class PebbleStory final : public Story {
 public:
  explicit PebbleStory(const Job& job)
      : stones_(parse(job.text)),
        blinks_{job.settings.small(kBlinks[0]), job.settings.small(kBlinks[1])},
        tally_(stones_, kFollowedStones),
        totals_(countStones(stones_, std::max(blinks_[0], blinks_[1]))) {
    const int last = length(totals_) - 1;
    for (int blink = 0; blink <= std::max(last, kTreeBlinks); ++blink) {
      tally_.moveTo(blink);
      distinct_.push_back(tally_.distinct());
      seen_.push_back(length(tally_.kinds));
    }
    method(
        "Stones never affect each other, and equal numbers have equal futures, so it is enough to "
        "keep a count for each number. In {} blink{|s}, {} {stone becomes|stones become} {!}, yet "
        "only {} "
        "different numbers ever appear{}.",
        last, length(stones_), totals_[last], seen_[last], scope());
    addChapter("Stone by stone", 0, kTreeBlinks + 1);
    addChapter("Count by number", 1, blinks_[0] + 1);
    addChapter("Keep counting", 2, blinks_[1] - firstBlink(2) + 1);
    addTable("Each blink", "Blink|Stones!|Different numbers", last + 1);
    addTable("Each stone", "Stone|Stones in part 1!|Stones in part 2!", length(tally_.roots));
    addTable("Each number", "Number|First blink|Becomes", seen_[last], RowOrder::kAny);
    addKeyMoment(1, blinks_[0])("Part 1 is counted");
    poster = endOf(2);
  }

  void draw(Moment at, Scene& scene) override {
    const int blink = firstBlink(at.chapter) + at.step;
    scene.count("Blink", blink);
    if (at.chapter == 0) {
      drawTree(blink, scene);
      return;
    }
    drawSpiral(blink, scene);
    scene.caption("After {} blink{|s} the row has {!} stone{|s}, with {} different number{|s}{}.",
                  blink, totals_[blink], distinct_[blink], scope());
    if (!isEnd(at)) scene.caption(" Each number hands its whole count on to what it becomes.");
    scene.countSecret("Stones", totals_[blink]);
    scene.count("Different numbers", distinct_[blink]);
    Chart& chart =
        scene.addChart("The numbers level off", Slot::kSide, "Blink", "Different numbers");
    chart.plot("Numbers", Paint::kFirst, Series::kLine, length(totals_),
               [&](int i) { return distinct_[i]; });
    chart.cursor = blink;
  }

  void fillRow(int table, int index, Row& row) override {
    if (table == kBlinkTable) {
      linkBlink(index, {kRadius, kRadius}, row);
      row.add(index, totals_[index], distinct_[index]);
    } else if (table == kStoneTable) {
      row.link(0, 0);
      const std::vector<UInt128> own = countStones({&stones_[index], 1}, length(totals_) - 1);
      row.add(stones_[index], own[blinks_[0]], own[blinks_[1]]);
    } else {
      const Tally::Kind& kind = tally_.kinds[index];
      const Change change = blink(kind.number);
      linkBlink(kind.firstBlink, spot(std::min(index, kMostDiscs), kind.firstBlink), row);
      row.add(kind.number, kind.firstBlink);
      row.write(change.splits ? "{} and {}\t" : "{}\t", change.left, change.right);
    }
  }

 private:
  static constexpr float kRadius = 50;

  const char* scope() const {
    return length(stones_) > kFollowedStones ? " among those from the first 200" : "";
  }
  int firstBlink(int chapter) const {
    return chapter == 2 ? std::min(blinks_[0] + 1, blinks_[1]) : 0;
  }
  void linkBlink(int blink, Place place, Row& row) const {
    const int chapter = blink <= blinks_[0] ? 1 : 2;
    row.link(chapter, blink - firstBlink(chapter), place);
  }

  /// The spiral shrinks as it grows, so that it always fills the picture.
  float spacing(int blink) const {
    return kRadius / (std::sqrt(static_cast<float>(std::min(seen_[blink], kMostDiscs))) + 1);
  }
  Place spot(int kind, int blink) const {
    constexpr double kGoldenTurn = 0.3819660112501;
    const double turns = kind * kGoldenTurn;
    return onCircle({kRadius, kRadius}, spacing(blink) * std::sqrt(static_cast<float>(kind) + 0.5F),
                    static_cast<float>(turns - std::floor(turns)));
  }

  void drawSpiral(int blink, Scene& scene) {
    World& world = scene.world;
    world.resize({2 * kRadius, 2 * kRadius});
    tally_.moveTo(blink);
    const std::vector<int> commonest = orderWith(
        seen_[blink], [&](int a, int b) { return tally_.kinds[a].count > tally_.kinds[b].count; });
    const double most = roughLog2(tally_.kinds[commonest[0]].count);
    for (int rank = 0; rank < seen_[blink]; ++rank) {
      const int index = commonest[rank];
      if (index >= kMostDiscs) continue;
      const Tally::Kind& kind = tally_.kinds[index];
      const double bits = roughLog2(kind.count);
      const Paint paint = kind.count == 0 ? Paint::kFloor
                          : kind.firstBlink == blink
                              ? Paint::kBest
                              : heat(distinct_[blink] - rank, distinct_[blink]);
      Mark& disc = world.disc(spot(index, blink),
                              spacing(blink) * static_cast<float>(0.56 + 0.3 * bits / most), paint);
      disc.moving(index + 1).about(kNumberTable, index);
      if (kind.count > 0) disc.text("{}", kind.number);
    }
    Listing& listing = scene.addListing("Commonest numbers", Slot::kSide);
    for (int rank = 0; rank < std::min(distinct_[blink], 12); ++rank) {
      const Tally::Kind& kind = tally_.kinds[commonest[rank]];
      listing.add()("{} × {!}", kind.number, kind.count);
    }
    scene.legend({{"A number, from rarest to commonest", Paint::kHeat},
                  {"New number", Paint::kBest},
                  {"On no stone now", Paint::kFloor}});
  }

  /// Draws a stone over all that it becomes, and gives its width in stones.
  /// The depth is at most kTreeBlinks + 1.
  int drawStone(int index, int blinksLeft, Place at, float unit, World* world) const {
    const Tally::Kind& kind = tally_.kinds[index];
    int width = blinksLeft == 0 ? 1 : 0;
    for (const int child : {kind.left, kind.right}) {
      if (blinksLeft == 0 || child < 0) continue;
      width += drawStone(child, blinksLeft - 1, at + Place{unit * static_cast<float>(width), 6},
                         unit, world);
    }
    if (world == nullptr) return width;
    const Paint paint = kind.number == 0  ? Paint::kBest
                        : kind.right >= 0 ? Paint::kSecond
                                          : Paint::kFirst;
    Mark& mark = world->box(at, {unit * static_cast<float>(width) - 0.25F, 5.4F}, paint, 0.6F);
    mark.text("{}", kind.number);
    if (index < tables[kNumberTable].rows) mark.about(kNumberTable, index);
    return width;
  }

  void drawTree(int blink, Scene& scene) {
    tally_.moveTo(kTreeBlinks + 1);
    scene.world.resize({90, 6 * (kTreeBlinks + 1)});
    const int roots = std::min(length(stones_), kTreeRoots);
    int stones = 1;
    // The first pass only measures.
    for (World* world : {static_cast<World*>(nullptr), &scene.world}) {
      const float unit = 90 / static_cast<float>(stones);
      stones = 0;
      for (int root = 0; root < roots; ++root) {
        stones += drawStone(tally_.roots[root], blink, {unit * static_cast<float>(stones), 0}, unit,
                            world);
      }
    }
    scene.caption(
        "Each row is one blink later than the row above. After {} blink{|s}, the {} stone{|s} at "
        "the top {has|have} become {!}.",
        blink, roots, stones);
    scene.countSecret("Stones", stones);
    scene.legend({{"0 becomes 1", Paint::kBest},
                  {"Even digits: splits", Paint::kSecond},
                  {"Times 2024", Paint::kFirst}});
  }

  std::vector<std::uint64_t> stones_;
  std::array<int, 2> blinks_;
  Tally tally_;
  std::vector<UInt128> totals_;
  /// By blink: the numbers on some stone, and those seen so far.
  std::vector<int> distinct_, seen_;
};

}  // namespace

std::unique_ptr<Story> tellStory(const Job& job) { return std::make_unique<PebbleStory>(job); }

}  // namespace puzzlescope::y2024::day11
