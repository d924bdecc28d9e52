#include "story/world.hpp"

#include <cmath>
#include <numbers>

namespace puzzlescope {

Place onCircle(Place middle, float radius, float turns) {
  const float angle = 2 * std::numbers::pi_v<float> * turns;
  return middle + Place{std::sin(angle), -std::cos(angle)} * radius;
}

Mark& Mark::faded(float toOpacity) {
  opacity = toOpacity;
  return *this;
}

Mark& Mark::moving(int asId) {
  id = asId;
  return *this;
}

Mark& Mark::about(int inTable, int atRow) {
  table = inTable;
  row = atRow;
  return *this;
}

void World::resize(Place size) {
  width = size.x;
  height = size.y;
}

void World::fillCells(Extent extent, Paint paint) {
  resize({extent.width, extent.height});
  paints = {extent, paint};
}

void World::paintCells(Extent extent, FunctionRef<Paint(int index)> paintOf) {
  fillCells(extent, Paint::kClear);
  for (int index = 0; index < extent.area(); ++index) paints.cells[index] = paintOf(index);
}

void World::paintWalls(const TextGrid& grid) {
  fillCells(grid, Paint::kFloor);
  Paint* cell = paints.cells.data();
  for (const char c : grid.text()) {
    if (c != '\n') *cell++ = c == '#' ? Paint::kWall : Paint::kFloor;
  }
}

void World::showGlyphs(const TextGrid& grid) {
  glyphs = {grid, 0};
  char* cell = glyphs.cells.data();
  for (const char c : grid.text()) {
    if (c != '\n') *cell++ = c;
  }
}

void World::setGlyph(Point cell, char glyph) {
  if (glyphs.cells.empty()) glyphs = {paints, 0};
  glyphs[cell] = glyph;
}

Mark& World::pointer(Point cell, int heading, Paint paint, float radius) {
  const Place from = centre(cell);
  const Place to = centre(cell + kSteps[heading]);
  return add(Shape::kPointer, paint, from.x, from.y, to.x, to.y, radius);
}

Mark& World::wedge(Point cell, int heading, Paint paint) {
  Mark& mark = pointer(cell, heading, paint, 1);
  mark.shape = Shape::kWedge;
  return mark;
}

Mark& World::add(Shape shape, Paint paint, float x, float y, float x2, float y2, float size) {
  return marks.emplace_back(Mark{shape, paint, {x, y}, {x2, y2}, size});
}

Mark& World::addAt(Shape shape, Paint paint, float x, float y, float size) {
  return add(shape, paint, x, y, x, y, size);
}

Mark& World::addRectangle(Shape shape, Paint paint, float x, float y, float across, float down,
                          float size) {
  return add(shape, paint, x, y, x + across, y + down, size);
}

Text& World::addLabel(float x, float y, float size, Paint paint, Align align) {
  return add(Shape::kLabel, paint, x, y, static_cast<float>(align), 0, size).text;
}

}  // namespace puzzlescope
