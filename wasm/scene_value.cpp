#include "scene_value.hpp"

#include <array>
#include <cmath>

namespace puzzlescope::wasm {
namespace {

template <class Byte>
val toBytes(const Grid<Byte>& grid) {
  return toTypedArray(reinterpret_cast<const std::uint8_t*>(grid.cells.data()), grid.cells.size());
}

void addMarks(Object& pane, const std::vector<Mark>& marks) {
  constexpr std::size_t kNumbersPerMark = 10;
  std::vector<float> numbers(marks.size() * kNumbersPerMark);
  float* next = numbers.data();
  // One string and a split cross into JavaScript far quicker than a string a mark.
  constexpr char kSeparator = '\x1F';
  std::string texts;
  int textCount = 0;
  for (const Mark& mark : marks) {
    if (!mark.text.empty()) texts.append(mark.text).push_back(kSeparator);
    const int text = mark.text.empty() ? -1 : textCount++;
    const std::array<float, kNumbersPerMark> fields{static_cast<float>(mark.shape),
                                                    static_cast<float>(mark.paint),
                                                    mark.opacity,
                                                    static_cast<float>(mark.id),
                                                    static_cast<float>(text),
                                                    mark.from.x,
                                                    mark.from.y,
                                                    mark.to.x,
                                                    mark.to.y,
                                                    mark.size};
    next = std::ranges::copy(fields, next).out;
  }
  pane.field("marks", toTypedArray(numbers.data(), numbers.size()))
      .field("texts", toText(texts).call<val>("split", toText({&kSeparator, 1}), textCount));
}

void addWorld(Object& pane, const World& world) {
  pane.text("kind", "world").number("width", world.width).number("height", world.height);
  if (!world.paints.cells.empty()) {
    pane.field("cells", Object()
                            .number("width", world.paints.width)
                            .number("height", world.paints.height)
                            .field("paints", toBytes(world.paints))
                            .field("glyphs", toBytes(world.glyphs)));
  }
  if (world.focus) {
    pane.field("focus", Object().number("x", world.focus->x).number("y", world.focus->y));
  }
  addMarks(pane, world.marks);
}

void addChart(Object& pane, const Chart& chart) {
  static constexpr std::array kStyles{"line", "steps", "bars", "dots"};
  pane.text("kind", "chart")
      .text("xLabel", chart.xLabel)
      .text("yLabel", chart.yLabel)
      .number("cursor", chart.cursor.value_or(NAN))
      .flag("secret", chart.secret)
      .field("series", toArray(chart.series, [](const Series& series) -> val {
               return labelledPaint(series.label, series.paint)
                   .text("style", kStyles[series.style])
                   .field("points", toTypedArray(series.points.data(), series.points.size()));
             }));
}

void addListing(Object& pane, const Listing& listing) {
  pane.text("kind", "listing")
      .number("current", listing.current)
      .field(
          "lines", toArray(listing.lines, [](const Listing::Line& line) -> val {
            return Object().text("text", line.text).number("paint", static_cast<int>(line.paint));
          }));
}

}  // namespace

Object labelledPaint(const char* label, Paint paint) {
  return Object().text("label", label).number("paint", static_cast<int>(paint));
}

val toValue(const Scene& scene) {
  auto next = scene.panes.begin();
  const val panes = makeArray(1 + length(scene.panes), [&](int index) -> val {
    Object pane;
    if (index == 0) {
      addWorld(pane.text("title", "").text("slot", "main"), scene.world);
      return pane;
    }
    const Pane& extra = *next++;
    pane.text("title", extra.title).text("slot", extra.slot == Slot::kSide ? "side" : "below");
    if (extra.kind == Pane::kWorld) addWorld(pane, extra.world);
    if (extra.kind == Pane::kChart) addChart(pane, extra.chart);
    if (extra.kind == Pane::kListing) addListing(pane, extra.listing);
    return pane;
  });
  return Object()
      .text("caption", scene.caption)
      .field("counters",
             toArray(scene.counters,
                     [](const Counter& counter) -> val {
                       return Object().text("label", counter.label).text("value", counter.value);
                     }))
      .field("legend", toArray(scene.legendEntries,
                               [](const LegendEntry& entry) {
                                 return labelledPaint(entry.label, entry.paint);
                               }))
      .field("panes", panes);
}

}  // namespace puzzlescope::wasm
