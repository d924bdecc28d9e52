#include "story/scene.hpp"

namespace puzzlescope {

void Chart::plot(const char* label, Paint paint, Series::Style style, int count,
                 FunctionRef<double(int index)> y, double firstX) {
  constexpr int kMostPoints = 600;
  addSeries(label, paint, style);
  const int stride = count / kMostPoints + 1;
  for (int index = 0; index < count - 1; index += stride) addPoint(firstX + index, y(index));
  if (count > 0) addPoint(firstX + count - 1, y(count - 1));
}

void Chart::addSeries(const char* label, Paint paint, Series::Style style) {
  series.push_back({label, paint, style});
}

void Chart::addPoint(double x, double y) {
  for (const double value : {x, y}) series.back().points.push_back(value);
}

Text& Listing::add(Paint paint) { return lines.emplace_back(Line{{}, paint}).text; }

Text& Scene::counter(const char* label) { return counters.emplace_back(Counter{label}).value; }

void Scene::legend(std::initializer_list<LegendEntry> entries) {
  for (const LegendEntry& entry : entries) legendEntries.push_back(entry);
}

World& Scene::addWorld(const char* title, Slot slot) {
  return panes.emplace_back(Pane{Pane::kWorld, title, slot}).world;
}

Chart& Scene::addChart(const char* title, Slot slot, const char* xLabel, const char* yLabel) {
  addWorld(title, slot);
  Pane& pane = panes.back();
  pane.kind = Pane::kChart;
  pane.chart.xLabel = xLabel;
  pane.chart.yLabel = yLabel;
  return pane.chart;
}

Listing& Scene::addListing(const char* title, Slot slot) {
  addWorld(title, slot);
  panes.back().kind = Pane::kListing;
  return panes.back().listing;
}

}  // namespace puzzlescope
