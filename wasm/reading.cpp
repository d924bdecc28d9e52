// The module's functions over the one open story. puzzlescope.d.mts describes them.

#include <emscripten/bind.h>

#include <algorithm>
#include <cmath>

#include "puzzle/catalogue.hpp"
#include "reading/compare.hpp"
#include "reading/inspect.hpp"
#include "reading/table_view.hpp"
#include "scene_value.hpp"

namespace puzzlescope::wasm {
namespace {

struct Open {
  std::unique_ptr<Narration> narration;
  /// The last one asked for, since scrolling asks for it again and again.
  TableView view;
};

Open& open() {
  static Open current;
  return current;
}

const Narration& narration() {
  if (!open().narration) val::global("Error").new_(val("No story is open.")).throw_();
  return *open().narration;
}

int integerIn(const val& object, const char* key) { return object[key].as<int>(); }

val describeTable(int index) {
  Story& story = narration().story();
  const Table& table = story.tables[index];
  return Object()
      .text("title", table.title)
      .number("rows", table.rows)
      .flag("ordered", table.order == RowOrder::kFixed)
      .field("columns", toArray(columnsOf(story, index), [](const Column& column) -> val {
               return Object()
                   .text("name", column.name)
                   .flag("numeric", column.numeric)
                   .flag("secret", column.secret);
             }));
}

val describeChapter(int index) {
  const Chapter& chapter = narration().story().chapters[index];
  return Object()
      .text("title", chapter.title)
      .number("part", chapter.part)
      .number("first", narration().stepOf({index, 0}))
      .number("steps", chapter.steps);
}

val describeKeyMoment(const KeyMoment* key) {
  return Object().number("step", narration().stepOf(key->moment)).text("label", key->label);
}

val openStory(int year, int day, const std::string& bytes, const std::string& settings) {
  open() = {};
  try {
    open().narration = std::make_unique<Narration>(findPuzzle(year, day), bytes, settings);
  } catch (const InputError&) {
    return val::undefined();
  }
  const Story& story = narration().story();
  return Object()
      .text("method", story.method)
      .number("steps", narration().steps())
      .field("chapters",
             makeArray(length(story.chapters), [](int i) { return describeChapter(i); }))
      .field("keyMoments", toArray(narration().keyMoments(), describeKeyMoment))
      .number("poster", narration().stepOf(story.poster))
      .field("tables", makeArray(length(story.tables), [](int i) { return describeTable(i); }))
      .field("brushes",
             toArray(story.brushes,
                     [](const Brush& brush) { return labelledPaint(brush.label, brush.paint); }))
      .flag("hasGrid", story.hasGrid);
}

val scene(int step, const val& cells) {
  Window window;
  if (!cells.isUndefined()) {
    window = {{integerIn(cells, "x"), integerIn(cells, "y")},
              {integerIn(cells, "width"), integerIn(cells, "height")}};
  }
  return toValue(narration().scene(step, window));
}

val inspectPlace(int step, float x, float y) {
  const Inspection inspection = inspect(narration(), step, {x, y});
  return Object()
      .text("text", inspection.text)
      .number("table", inspection.table)
      .number("row", inspection.row);
}

std::string paintCell(int step, float x, float y, int brush) {
  return narration().paintCell(step, {x, y}, brush);
}

const TableView& viewFor(const val& request) {
  const TableQuery query{integerIn(request, "table"), integerIn(request, "sortColumn"),
                         request["descending"].isTrue(), request["filter"].as<std::string>()};
  if (query != open().view.query()) open().view = TableView(narration().story(), query);
  return open().view;
}

val tablePage(const val& query, int offset, int count) {
  const TableView& view = viewFor(query);
  offset = std::clamp(offset, 0, view.size());
  count = std::clamp(count, 0, view.size() - offset);
  std::string text;
  std::vector<double> links;
  for (int position = offset; position < offset + count; ++position) {
    const int index = view.rowAt(position);
    const Row row = rowOf(narration().story(), view.query().table, index);
    text += row.cells;
    text.back() = '\n';
    const int step = row.moment ? narration().stepOf(*row.moment) : -1;
    const Place place = row.place.value_or(Place{NAN, NAN});
    for (const double link : {1.0 * index, 1.0 * step, 1.0 * place.x, 1.0 * place.y}) {
      links.push_back(link);
    }
  }
  return Object()
      .number("total", view.size())
      .text("text", text)
      .field("links", toTypedArray(links.data(), links.size()));
}

int rowPosition(const val& query, int row) { return viewFor(query).positionOf(row); }

std::string gridText(int step) { return narration().gridText(step); }

val describe(const Comparison& comparison) {
  const Place place = comparison.place.value_or(Place{NAN, NAN});
  return Object()
      .text("kind", comparison.kind)
      .text("message", comparison.message)
      .number("row", comparison.row)
      .number("x", place.x)
      .number("y", place.y);
}

val compareTheirColumn(int table, int column, const std::string& theirs) {
  return describe(compareColumn(narration().story(), table, column, theirs));
}

val compareTheirGrid(int step, const std::string& theirs) {
  return describe(compareGrid(narration(), step, theirs));
}

}  // namespace

EMSCRIPTEN_BINDINGS(reading) {
  emscripten::function("openStory", openStory);
  emscripten::function("scene", scene);
  emscripten::function("inspect", inspectPlace);
  emscripten::function("paintCell", paintCell);
  emscripten::function("tablePage", tablePage);
  emscripten::function("rowPosition", rowPosition);
  emscripten::function("gridText", gridText);
  emscripten::function("compareColumn", compareTheirColumn);
  emscripten::function("compareGrid", compareTheirGrid);
}

}  // namespace puzzlescope::wasm
