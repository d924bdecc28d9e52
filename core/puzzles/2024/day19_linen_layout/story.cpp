#include "story/story.hpp"

#include <algorithm>

#include "math/lists.hpp"
#include "math/rough_log.hpp"
#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day19 {
namespace {

enum { kOneDesignChapter, kPossibleChapter, kWaysChapter };

/// Designs on the quilt at once.
constexpr int kPage = 400;

Paint stripePaint(char stripe) {
  static constexpr std::array kCategoryOf{10, 0, 3, 1, 2};
  const std::size_t known = std::string_view("wubrg").find(stripe);
  return category(known < 5 ? kCategoryOf[known] : stripe);
}

class LinenStory final : public Story {
 public:
  explicit LinenStory(const Job& job)
      : order_(parse(job.text)),
        towels_(order_.towels),
        totals_(order_.designs.size() + 1),
        isDecided_(job.outcome(1).isAnswer()) {
    const int designs = length(order_.designs);
    Budget budget(isDecided_ ? kMostPlacings : 0);
    int widest = 0;
    for (int index = 0; index < designs; ++index) {
      const UInt128 ways = towels_.count(order_.designs[index], budget);
      const Totals& before = totals_[index];
      totals_[index + 1] = {ways, addWays(before.ways, ways), before.possible + (ways > 0 ? 1 : 0)};
      if (ways > totals_[richest_ + 1].own) richest_ = index;
      if (ways == 0 && before.possible == index)
        addKeyMoment(kPossibleChapter, index)("The first impossible design");
      widest = std::max(widest, length(shownOf(index)));
    }
    columnWidth_ = widest + 3;
    const int columns = std::min(designs / (columnWidth_ * 3 / 2) + 1, 4);
    rows_ = ceilDiv(std::min(designs, kPage), columns);
    const int width = std::max({columns * columnWidth_, rows_ * 2, 24});
    quiltCorner_ = {(width - columns * columnWidth_) / 2 + 1, width * 3 / 10 + 1};
    extent_ = {width, quiltCorner_.y + rows_};
    method(
        "The ways to make a design's first n stripes are the sum, over each towel that ends at "
        "stripe n, of the ways to make what comes before that towel. One pass from the left counts "
        "them all. The {} towels make an automaton of {} states that names those towels at a "
        "glance, for each of the {} designs.",
        length(order_.towels), towels_.size(), designs);
    addChapter("One design", 0, length(shownOf(richest_)));
    addChapter("Which can be made", 1, designs);
    addChapter("Count the ways", 2, designs);
    addKeyMoment(kWaysChapter, richest_)("The most ways");
    addTable("Designs", "Line|Design|Possible|Ways!|Possible so far!|Ways so far!", designs);
    poster = endOf(kPossibleChapter);
    while (poster.step > 0 && totals_[poster.step + 1].own == 0) --poster.step;
  }

  void draw(Moment at, Scene& scene) override {
    const int index = at.chapter == kOneDesignChapter ? richest_ : at.step;
    World& world = scene.world;
    scene.legend({{"Stripes", Paint::kCategories},
                  {"Towel in some arrangement", Paint::kBest},
                  {"Dead end", Paint::kMuted},
                  {"Ways to here, few to many", Paint::kHeat}});
    scene.count("Line", index + 3);
    if (at.chapter == kOneDesignChapter) {
      world.resize({100, 42});
      drawDesign(index, at.step + 1, world);
      tellStripe(at.step + 1, scene);
      return;
    }
    scene.legend({{"Impossible design", Paint::kWall}});
    drawQuilt(at, world);
    drawDesign(index, kShortDesign, world);
    const Totals& totals = totals_[index + 1];
    scene.countSecret("Possible", totals.possible);
    if (at.chapter == kWaysChapter) scene.countSecret("Ways in all", spelled(totals.ways));
    if (!isDecided_) {
      scene.caption("The work budget ran out, so the counts are undecided.");
    } else if (totals.own == 0) {
      scene.caption("No chain of towels reaches the end of line {}.", index + 3);
    } else if (at.chapter == kPossibleChapter) {
      scene.caption("Towels reach the end of line {}, so it can be made.", index + 3);
    } else {
      scene.caption("Ways to make line {}: {!}.", index + 3, spelled(totals.own));
    }
    if (length(order_.designs[index]) > kShortDesign)
      scene.caption(" Its first 64 stripes are shown.");
  }

  void inspectCell(Moment at, Point cell, Inspection& inspection) override {
    const Point within = cell - quiltCorner_;
    const int onPage = within.x / columnWidth_ * rows_ + within.y;
    const int index = at.step - at.step % kPage + onPage;
    if (within.x < 0 || within.y < 0 || onPage >= kPage || index >= length(order_.designs)) return;
    inspection.table = 0;
    inspection.row = index;
  }

  void fillRow(int /*table*/, int index, Row& row) override {
    const Totals& totals = totals_[index + 1];
    row.link(kWaysChapter, index, centre(startOf(index)));
    row.add(index + 3, order_.designs[index].substr(0, 1000),
            !isDecided_      ? "undecided"
            : totals.own > 0 ? "yes"
                             : "no");
    row.add(spelled(totals.own), totals.possible, spelled(totals.ways));
  }

 private:
  /// One design's ways, and the totals up to and including it.
  struct Totals {
    UInt128 own, ways;
    int possible;
  };

  std::string spelled(UInt128 ways) const {
    return format(!isDecided_ ? "?" : ways == kTooMany ? "too many" : "{}", ways);
  }
  std::string_view shownOf(int index) const {
    return order_.designs[index].substr(0, kShortDesign);
  }
  Point startOf(int index) const {
    return quiltCorner_ + Point{index % kPage / rows_ * columnWidth_, index % kPage % rows_};
  }
  void countPrefixes(int index) {
    Budget ample(kMostPlacings);
    towels_.countSlowly(shownOf(index), ample);
  }
  Paint shade(int stripes) const {
    const UInt128 ways = towels_.waysTo(stripes);
    return ways == 0
               ? Paint::kMuted
               : heat(roughLog2(ways), std::min(roughLog2(totals_[richest_ + 1].own) + 1, 64.0));
  }

  void drawQuilt(Moment at, World& world) {
    world.fillCells(extent_, Paint::kClear);
    const int first = at.step - at.step % kPage;
    for (int index = first; index < std::min(first + kPage, length(order_.designs)); ++index) {
      const std::string_view design = shownOf(index);
      if (at.chapter == kWaysChapter && index <= at.step) countPrefixes(index);
      for (int x = 0; x < length(design); ++x) {
        world.setGlyph(startOf(index) + Point{x, 0}, design[x]);
        Paint& paint = world.paints[startOf(index) + Point{x, 0}];
        if (index > at.step) {
          paint = Paint::kFloor;
        } else if (totals_[index + 1].own == 0) {
          paint = Paint::kWall;
        } else {
          paint = at.chapter == kWaysChapter ? shade(x + 1) : stripePaint(design[x]);
        }
      }
    }
    world.outline(corner(startOf(at.step)), {length(shownOf(at.step)), 1}, Paint::kFocus, 0.12F);
  }

  /// The stripes under an arch for each towel that fits, with the ways to each of the first `upTo`.
  void drawDesign(int index, int upTo, World& world) {
    const std::string_view design = shownOf(index);
    const int size = length(design);
    const bool isAlone = world.paints.cells.empty();
    const float unit = world.width / static_cast<float>(std::max(size + 2, 12));
    const float tall = world.width * (isAlone ? 0.045F : 0.03F);
    const Place origin{(world.width - unit * static_cast<float>(size)) / 2, tall * 4.2F};
    const auto edge = [&](int stripes) {
      return origin + Place{unit * static_cast<float>(stripes), 0};
    };
    countPrefixes(index);
    // For each start, a bit for each length of towel that fits there.
    std::array<std::uint64_t, kShortDesign> fits{};
    towels_.forEachPlacing(design, [&](int start, int end) {
      fits[start] |= std::uint64_t{1} << (end - start - 1);
      return true;
    });
    std::uint64_t finishing = 1;
    for (int start = size - 1; start >= 0; --start) {
      for (int end = start + 1; end <= std::min(size, upTo); ++end) {
        const int bit = end - start - 1;
        if ((fits[start] >> bit & 1) == 0 || towels_.waysTo(start) == 0) continue;
        const bool isNew = isAlone && end == upTo;
        const Paint paint = isNew                         ? Paint::kFocus
                            : (finishing >> bit & 1) != 0 ? Paint::kBest
                                                          : Paint::kMuted;
        drawArch(edge(start), edge(end),
                 tall * 4 * static_cast<float>(bit + 1) / static_cast<float>(bit + 6), paint,
                 world);
      }
      finishing = finishing << 1 | ((finishing & fits[start]) != 0 ? 1 : 0);
      world.box(edge(start), {unit * 0.94F, tall * 2}, stripePaint(design[start]), unit * 0.12F)
          .faded(start < upTo ? 1 : 0.35F)
          .about(0, index)
          .text("{}", design[start]);
      if (start >= upTo) continue;
      const float height = tall * (0.6F + static_cast<float>(roughLog2(towels_.waysTo(start + 1))) /
                                              static_cast<float>(size) * 2.3F);
      world
          .box(edge(start) + Place{0, tall * 2.2F}, {unit * 0.94F, height}, shade(start + 1),
               unit * 0.12F)
          .text("{!}", towels_.waysTo(start + 1));
    }
  }

  static void drawArch(Place from, Place to, float height, Paint paint, World& world) {
    const Place top = (from + to) * 0.5F - Place{0, height};
    world.curve(from, top, paint, world.width * 0.002F).faded(0.85F);
    world.curve(top, to, paint, world.width * 0.002F).faded(0.85F);
  }

  void tellStripe(int stripes, Scene& scene) const {
    const std::string_view made = shownOf(richest_).substr(0, stripes);
    Listing& sum =
        scene.addListing("Towels that end here, and the ways to reach each", Slot::kBelow);
    towels_.forEachPlacing(made, [&](int start, int end) {
      if (end == stripes) sum.add()("{}: {!}", made.substr(start), towels_.waysTo(start));
      return true;
    });
    scene.caption(
        "{} {towel ends|towels end} at stripe {}. The ways to reach their starts add up to {!}.",
        length(sum.lines), stripes, towels_.waysTo(stripes));
    if (sum.lines.empty()) sum.add(Paint::kMuted)("none");
    scene.countSecret("Ways to here", towels_.waysTo(stripes));
  }

  Order order_;
  Towels towels_;
  /// From before the first design on.
  std::vector<Totals> totals_;
  bool isDecided_;
  int richest_ = 0;
  int columnWidth_, rows_;
  Point quiltCorner_;
  Extent extent_;
};

}  // namespace

std::unique_ptr<Story> tellStory(const Job& job) { return std::make_unique<LinenStory>(job); }

}  // namespace puzzlescope::y2024::day19
