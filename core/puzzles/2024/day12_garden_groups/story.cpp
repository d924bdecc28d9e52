#include "story/story.hpp"

#include <algorithm>

#include "garden.hpp"
#include "math/lists.hpp"
#include "puzzle/job.hpp"

namespace puzzlescope::y2024::day12 {
namespace {

/// A larger garden shows its finished fences only in close-up.
constexpr int kMostPlotsFenced = 1600;
/// The most plots, each way, of the region that is shown with its fences.
constexpr int kDetailSide = 40;
/// Fences hardly show on it, so no region takes it by choice.
constexpr int kPalestColour = 10;
constexpr float kInset = 0.14F;

class GardenStory final : public Story {
 public:
  explicit GardenStory(const Job& job) : garden_(job.text) {
    const int regions = length(garden_.regions);
    for (int region = 0; region < regions; ++region) {
      chooseColour(region);
      if (garden_.regions[region].price(2) > garden_.regions[dearest_].price(2)) dearest_ = region;
    }
    method(
        "Equal letters that touch join into regions: {} here, from {} plots. A plot needs a fence "
        "wherever its neighbour is another letter or the edge of the map. Sides are easier to "
        "count by their corners, since every side ends in one. A corner is outer where a plot has "
        "two fences that meet, and inner where it has neither but the diagonal plot differs.",
        regions, garden_.plants.area());
    addChapter("Count the fences", 1, regions + 1);
    addChapter("Count the sides", 2, regions + 1);
    for (const int chapter : {0, 1}) addKeyMoment(chapter, dearest_)("The region dearest by sides");
    addTable("Regions", "Letter|First plot|Area|Perimeter|Sides|Part 1 price!|Part 2 price!",
             regions, RowOrder::kAny);
    static constexpr std::array kNames{"Plant A", "Plant B", "Plant C", "Plant D"};
    // A region's colour depends on its neighbours, so a brush cannot promise one.
    for (const char* name : kNames) addBrush(name, Paint::kMuted, name[6]);
    addBrush("Grow", Paint::kFloor, kFromLeft);
    poster = endOf(1);
  }

  void draw(Moment at, Scene& scene) override {
    World& world = scene.world;
    const int part = at.chapter + 1;
    world.paintCells(garden_.plants, [&](int plot) {
      const int region = garden_.regionOf.cells[plot];
      if (region <= at.step) return category(colours_[region]);
      return colours_[region] % 2 == 0 ? Paint::kFloor : Paint::kVisited;
    });
    world.showGlyphs(garden_.plants);
    const int shown = isEnd(at) ? dearest_ : at.step;
    drawRegion(shown, part, scene);
    for (int plot = 0; isSmall() && plot < garden_.plants.area(); ++plot) {
      drawFinished(at, garden_.plants.pointAt(plot), world);
    }

    std::int64_t total = 0;
    const int priced = std::min(at.step + 1, length(garden_.regions));
    for (int region = 0; region < priced; ++region) total += garden_.regions[region].price(part);
    const Region& region = garden_.regions[shown];
    if (isEnd(at)) scene.caption("Every region is priced, for a total of {!}. ", total);
    scene.caption("Region {} at {} has {} plot{|s} and {} {}, so it costs {!}.",
                  garden_.letter(shown), garden_.plants.pointAt(region.first), region.area,
                  region.fencing(part), part == 1 ? "fences" : "sides, one for each corner",
                  region.price(part));
    scene.count("Regions", priced);
    scene.countSecret("Total price", total);
    scene.legend({{"Priced region", Paint::kCategories}, {"Fence", Paint::kInk}});
    if (part == 2)
      scene.legend({{"Outer corner", Paint::kFirst}, {"Inner corner", Paint::kSecond}});
  }

  void drawCloseUp(Moment at, Point cell, World& world) override {
    if (!isSmall()) drawFinished(at, cell, world);
  }

  void inspectCell(Moment /*at*/, Point cell, Inspection& inspection) override {
    inspection.table = kRegionTable;
    inspection.row = garden_.regionOf[cell];
  }

  std::string paintCell(std::string_view input, Moment at, Point cell,
                        const Brush& brush) override {
    Brush plant = brush;
    if (brush.symbol == kFromLeft) plant.symbol = garden_.plants.at(cell + kSteps[kWest], 'A');
    return Story::paintCell(input, at, cell, plant);
  }

  void fillRow(int /*table*/, int index, Row& row) override {
    const Region& region = garden_.regions[index];
    const Point first = garden_.plants.pointAt(region.first);
    row.add(garden_.letter(index), first, region.area, region.perimeter, region.sides,
            region.price(1), region.price(2));
    row.link(1, index, centre(first));
  }

 private:
  static constexpr char kFromLeft = '<';

  bool isSmall() const { return garden_.plants.area() <= kMostPlotsFenced; }

  /// The letter's own colour, or the next that no earlier neighbour has.
  void chooseColour(int region) {
    unsigned taken = 1U << kPalestColour;
    for (int plot = garden_.regions[region].first; plot >= 0; plot = garden_.nextPlot[plot]) {
      for (const Point step : kSteps) {
        const Point next = garden_.plants.pointAt(plot) + step;
        if (!garden_.plants.contains(next) || garden_.regionOf[next] >= region) continue;
        taken |= 1U << colours_[garden_.regionOf[next]];
      }
    }
    int colour = (garden_.letter(region) - 'A') % kCategoryCount;
    for (int tries = 0; tries < kCategoryCount && (taken >> colour & 1) != 0; ++tries) {
      colour = (colour + 1) % kCategoryCount;
    }
    colours_.push_back(colour);
  }

  void drawFinished(Moment at, Point plot, World& world) const {
    if (garden_.regionOf[plot] <= at.step) drawFences(plot, {}, at.chapter + 1, 0.06F, world);
  }

  /// Part 1 shows each fence apart; part 2 fuses them into sides and marks the corners.
  /// A part of 0 fuses them without the marks.
  void drawFences(Point plot, Point origin, int part, float thickness, World& world) const {
    for (int side = 0; side < 4; ++side) {
      if (!garden_.isFenced(plot, side)) continue;
      const auto end = [&](int along) {
        const auto bend = static_cast<float>(garden_.bend(plot, side, along));
        return centre(plot - origin) + corner(kSteps[side]) * (0.5F - kInset) +
               corner(kSteps[along]) * (part == 1 ? 0.24F : 0.5F + bend * kInset);
      };
      const Place clockwise = end(turnRight(side));
      // It starts clear of the corner mark that the fence before it has drawn.
      const bool isMarked = part == 2 && garden_.bend(plot, side, turnLeft(side)) != kStraight;
      const Place clearance = corner(kSteps[turnRight(side)]) * (isMarked ? thickness * 2 : 0);
      world.line(end(turnLeft(side)) + clearance, clockwise, Paint::kInk, thickness);
      const Bend bend = garden_.bend(plot, side, turnRight(side));
      if (part != 2 || bend == kStraight) continue;
      world.disc(clockwise, thickness * 1.7F,
                 bend == kInnerCorner ? Paint::kSecond : Paint::kFirst);
    }
  }

  /// Outlines a region on the map, and shows it magnified beside it.
  void drawRegion(int region, int part, Scene& scene) const {
    const Point first = garden_.plants.pointAt(garden_.regions[region].first);
    Point low = first;
    Point high = first;
    for (int plot = garden_.regions[region].first; plot >= 0; plot = garden_.nextPlot[plot]) {
      const Point at = garden_.plants.pointAt(plot);
      low.x = std::min(low.x, at.x);
      high = {std::max(high.x, at.x), at.y};
    }
    low.x = std::max(low.x, first.x - kDetailSide + 1);
    const Point span{std::min(high.x - low.x + 1, kDetailSide),
                     std::min(high.y - low.y + 1, kDetailSide)};
    const int side = std::max({span.x, span.y, 4}) + 2;
    const Point origin = low - Point{(side - span.x) / 2, (side - span.y) / 2};
    World& detail = scene.addWorld("This region", Slot::kSide);
    detail.fillCells({side, side}, Paint::kFloor);
    for (int index = 0; index < side * side; ++index) {
      const Point plot = detail.paints.pointAt(index) + origin;
      if (!garden_.inOneRegion(first, plot)) continue;
      detail.paints.cells[index] = Paint::kVisited;
      drawFences(plot, origin, part, 0.12F, detail);
      if (!isSmall()) drawFences(plot, {}, 0, 0.28F, scene.world);
    }
    scene.world.focus = centre(first);
    scene.world.tag(centre(first), Paint::kFocus)("{}: {} × {}", garden_.letter(region),
                                                  garden_.regions[region].area,
                                                  garden_.regions[region].fencing(part));
  }

  Garden garden_;
  std::vector<int> colours_;
  /// By sides. It is the one that each chapter's closing step shows.
  int dearest_ = 0;
};

}  // namespace

std::unique_ptr<Story> tellStory(const Job& job) { return std::make_unique<GardenStory>(job); }

}  // namespace puzzlescope::y2024::day12
