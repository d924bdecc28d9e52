#include "garden.hpp"

#include "math/lists.hpp"

namespace puzzlescope::y2024::day12 {

Garden::Garden(std::string_view text)
    : plants(parse(text)), regionOf(plants, 0), nextPlot(plants.area(), -1) {
  Survey survey(plants);
  std::vector<int> lastPlot;
  int plot = 0;
  for (int run = 0; run < survey.runs; ++run) {
    if (plants.data[survey.starts[run]] == '\n') continue;
    const int root = survey.rootOf(run);
    int region = length(regions);
    if (root == run) {
      regions.push_back({survey.tallies[run], plot});
      lastPlot.push_back(plot);
    } else {
      region = regionOf[plants.pointOfOffset(survey.starts[root])];
    }
    for (int offset = survey.starts[run]; offset < survey.starts[run + 1]; ++offset, ++plot) {
      regionOf.cells[plot] = region;
      nextPlot[lastPlot[region]] = plot;
      nextPlot[plot] = -1;
      lastPlot[region] = plot;
    }
  }
}

bool Garden::inOneRegion(Point plot, Point other) const {
  return regionOf.contains(other) && regionOf[other] == regionOf[plot];
}

Bend Garden::bend(Point plot, int side, int along) const {
  if (isFenced(plot, along)) return kOuterCorner;
  return isFenced(plot + kSteps[along], side) ? kStraight : kInnerCorner;
}

}  // namespace puzzlescope::y2024::day12
