#include "reading/inspect.hpp"

#include <algorithm>

#include "reading/table_view.hpp"

namespace puzzlescope {
namespace {

float dot(Place a, Place b) { return a.x * b.x + a.y * b.y; }

/// `slack` widens thin marks, which a pointer could hardly hit.
bool covers(const Mark& mark, Place place, float slack) {
  Place offset = place - mark.from;
  const Place span = mark.to - mark.from;
  if (mark.shape == Shape::kBox || mark.shape == Shape::kOutline) {
    return offset.x * (span.x - offset.x) >= 0 && offset.y * (span.y - offset.y) >= 0;
  }
  float reach = mark.size;
  if (mark.shape <= Shape::kCurve) {
    const float along = dot(span, span) > 0 ? dot(offset, span) / dot(span, span) : 0;
    offset = offset - span * std::clamp(along, 0.0F, 1.0F);
  }
  if (mark.shape <= Shape::kCurve || mark.shape == Shape::kWedge) reach /= 2;
  reach = std::max(reach, slack);
  return dot(offset, offset) <= reach * reach;
}

void describeRow(Story& story, Inspection& inspection) {
  int index = 0;
  for (const Column& column : columnsOf(story, inspection.table)) {
    const std::string cell = cellOf(story, inspection.table, inspection.row, index++);
    if (!cell.empty()) inspection.text(column.secret ? "{}: {!}\n" : "{}: {}\n", column.name, cell);
  }
}

std::string describeCell(const Scene& scene, Point cell) {
  std::string text = format("{}", cell);
  for (const LegendEntry& entry : scene.legendEntries) {
    if (entry.paint >= Paint::kCategories || entry.paint != scene.world.paints[cell]) continue;
    append(text, " · {}", entry.label);
    break;
  }
  return text + '\n';
}

}  // namespace

Inspection inspect(const Narration& narration, int step, Place place) {
  Story& story = narration.story();
  const Scene scene = narration.scene(step);
  const World& world = scene.world;
  const bool onCell = world.paints.contains(cellAt(place));
  const float slack = onCell ? 0 : std::max(world.width, world.height) / 200;
  Inspection inspection;
  for (const Mark& mark : world.marks) {
    if (mark.row < 0 || !covers(mark, place, slack)) continue;
    inspection.table = mark.table;
    inspection.row = mark.row;
  }
  if (inspection.row < 0 && onCell) {
    story.inspectCell(narration.momentOf(step), cellAt(place), inspection);
  }
  if (inspection.row < 0) {
    inspection.table = -1;
  } else if (inspection.text.empty()) {
    describeRow(story, inspection);
  }
  if (onCell) inspection.text.insert(0, describeCell(scene, cellAt(place)));
  if (inspection.text.ends_with('\n')) inspection.text.pop_back();
  return inspection;
}

}  // namespace puzzlescope
