#pragma once

#include <initializer_list>
#include <list>
#include <vector>

#include "story/world.hpp"

namespace puzzlescope {

enum class Slot { kSide, kBelow };

struct Series {
  enum Style { kLine, kSteps, kBars, kDots };

  const char* label;
  Paint paint;
  Style style;
  /// x, y pairs.
  std::vector<double> points{};
};

struct Chart {
  const char* xLabel = "";
  const char* yLabel = "";
  std::vector<Series> series;
  /// The x of the present step.
  std::optional<double> cursor;
  /// Whether its numbers give an answer away.
  bool secret = false;

  /// Plots y for x from `firstX` on, thinned evenly when there are more points than can be seen.
  void plot(const char* label, Paint paint, Series::Style style, int count,
            FunctionRef<double(int index)> y, double firstX = 0);
  /// Starts a series whose points come one by one from addPoint.
  void addSeries(const char* label, Paint paint, Series::Style style);
  void addPoint(double x, double y);
};

/// Lines of monospaced text. Give a window of a long list, not all of it.
struct Listing {
  struct Line {
    Text text;
    Paint paint;
  };

  std::vector<Line> lines;
  /// The line to highlight and keep in view, or -1.
  int current = -1;

  Text& add(Paint paint = Paint::kInk);
};

/// A pane beside or below the main world. Only the member of its kind is used.
struct Pane {
  enum Kind { kWorld, kChart, kListing };

  Kind kind;
  const char* title;
  Slot slot;
  World world{};
  Chart chart{};
  Listing listing{};
};

struct Counter {
  const char* label;
  Text value{};
};

struct LegendEntry {
  const char* label;
  Paint paint;
};

/// One step's picture, as plain data.
struct Scene {
  /// The main pane: the one that zooms, and that places in tables refer to.
  World world;
  /// A sentence or two in plain words, with this step's numbers.
  Text caption;
  std::list<Pane> panes;
  std::vector<Counter> counters;
  std::vector<LegendEntry> legendEntries;

  template <class Value>
  [[gnu::always_inline]] void count(const char* label, const Value& value) {
    counter(label)("{}", value);
  }
  /// For a counter that is, or will become, an answer.
  template <class Value>
  [[gnu::always_inline]] void countSecret(const char* label, const Value& value) {
    counter(label)("{!}", value);
  }
  Text& counter(const char* label);
  void legend(std::initializer_list<LegendEntry> entries);

  World& addWorld(const char* title, Slot slot);
  Chart& addChart(const char* title, Slot slot, const char* xLabel, const char* yLabel);
  Listing& addListing(const char* title, Slot slot);
};

}  // namespace puzzlescope
