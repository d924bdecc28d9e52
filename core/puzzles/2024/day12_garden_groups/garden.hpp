#pragma once

#include <vector>

#include "solver.hpp"

namespace puzzlescope::y2024::day12 {

enum { kRegionTable };

struct Region : Tally {
  /// The Extent index of its first plot in reading order.
  int first;
};

/// What a fence does at one of its ends. The value is how many insets past the plot's edge an
/// inset fence reaches there.
enum Bend { kOuterCorner = -1, kStraight, kInnerCorner };

/// The solver's survey, plot by plot, for the story and the slips.
class Garden {
 public:
  explicit Garden(std::string_view text);

  /// Whether the fence on the `side` of a plot is needed.
  bool isFenced(Point plot, int side) const { return !inOneRegion(plot, plot + kSteps[side]); }
  /// How that fence ends when followed on heading `along`.
  Bend bend(Point plot, int side, int along) const;
  /// `other` may be off the map.
  bool inOneRegion(Point plot, Point other) const;
  char letter(int region) const { return plants[plants.pointAt(regions[region].first)]; }

  TextGrid plants;
  /// By first plot.
  std::vector<Region> regions;
  Grid<int> regionOf;
  /// By Extent index: the same region's next plot, or -1.
  std::vector<int> nextPlot;
};

}  // namespace puzzlescope::y2024::day12
