#include "puzzle/slips.hpp"

#include <array>

#include "garden.hpp"
#include "math/lists.hpp"
#include "puzzle/job.hpp"

namespace puzzlescope::y2024::day12 {
namespace {

/// The fences, or for part 2 the sides, met on one walk round the outside of a region.
int outerFencing(const Garden& garden, int region, int part) {
  const Point first = garden.plants.pointAt(garden.regions[region].first);
  Point plot = first;
  int side = kNorth;
  int found = 0;
  do {
    const Bend bend = garden.bend(plot, side, turnRight(side));
    found += part == 1 || bend != kStraight ? 1 : 0;
    if (bend != kOuterCorner) plot = plot + kSteps[turnRight(side)];
    if (bend == kInnerCorner) plot = plot + kSteps[side];
    side = (side - bend) & 3;
  } while (plot != first || side != kNorth);
  return found;
}

/// A region's fences, or for part 2 its sides, that pass a test. A side is tested at its
/// clockwise end.
int countFencing(const Garden& garden, int region, int part,
                 FunctionRef<bool(Point plot, int side)> passes) {
  int found = 0;
  for (int index = garden.regions[region].first; index >= 0; index = garden.nextPlot[index]) {
    const Point plot = garden.plants.pointAt(index);
    for (int side = 0; side < 4; ++side) {
      if (!garden.isFenced(plot, side)) continue;
      if (part == 2 && garden.bend(plot, side, turnRight(side)) == kStraight) continue;
      found += passes(plot, side) ? 1 : 0;
    }
  }
  return found;
}

}  // namespace

void findSlips(const Job& job, int part, Slips& slips) {
  const Garden garden(job.text);
  const auto add = [&](const char* description, Slips::RowValue wrongPrice) {
    slips.addSum(
        description, kRegionTable, length(garden.regions),
        [&](int region) { return garden.regions[region].price(part); }, wrongPrice);
  };
  const auto priceOf = [&](int region, FunctionRef<bool(Point, int)> isCounted) {
    return std::int64_t{garden.regions[region].area} *
           countFencing(garden, region, part, isCounted);
  };

  std::array<std::int64_t, 128> plotsOfLetter{};
  for (const char plant : garden.plants.text()) ++plotsOfLetter[plant];
  add("All plots of a letter are priced as one region. Only plots that touch belong together.",
      [&](int region) {
        return plotsOfLetter[garden.letter(region)] * garden.regions[region].fencing(part);
      });
  add("Only each region's outer fence is followed. The holes inside it are fenced too.",
      [&](int region) {
        return std::int64_t{garden.regions[region].area} * outerFencing(garden, region, part);
      });
  add("The edge of the map is left unfenced. A plot needs a fence there too.", [&](int region) {
    return priceOf(
        region, [&](Point plot, int side) { return garden.plants.contains(plot + kSteps[side]); });
  });
  if (part == 1) return;
  add("Where a region touches itself diagonally, fences in line are merged. They face opposite "
      "ways, so they are separate sides.",
      [&](int region) {
        return priceOf(region, [&](Point plot, int side) {
          const int along = turnRight(side);
          // Of the two corners at such a point, each loses one side.
          return !garden.isFenced(plot, along) ||
                 !garden.inOneRegion(plot, plot + kSteps[side] + kSteps[along]);
        });
      });
}

}  // namespace puzzlescope::y2024::day12
