#pragma once

#include <optional>
#include <vector>

#include "grid/text_grid.hpp"
#include "math/function_ref.hpp"
#include "story/paint.hpp"
#include "text/format.hpp"

namespace puzzlescope {

/// A position in a world's own units, y downwards. Cell x,y spans x to x + 1 and y to y + 1.
struct Place {
  float x = 0;
  float y = 0;

  constexpr Place() = default;
  template <class X, class Y>
  constexpr Place(X across, Y down) : x(static_cast<float>(across)), y(static_cast<float>(down)) {}

  constexpr Place operator+(Place other) const { return {x + other.x, y + other.y}; }
  constexpr Place operator-(Place other) const { return {x - other.x, y - other.y}; }
  constexpr Place operator*(float factor) const { return {x * factor, y * factor}; }
};

constexpr Place corner(Point cell) { return {cell.x, cell.y}; }
constexpr Place centre(Point cell) { return corner(cell) + Place{0.5F, 0.5F}; }

/// On a circle about `middle`, `turns` of a full turn clockwise from the top.
Place onCircle(Place middle, float radius, float turns);

enum class Shape {
  kLine,
  kArrow,
  kCurve,
  kBox,
  kOutline,
  kDisc,
  kRing,
  kPointer,
  kWedge,
  kLabel,
  kTag
};

enum class Align { kStart = -1, kCentre, kEnd };

/// One shape in a world. A reference to it lasts until the next is added.
struct Mark {
  Shape shape;
  Paint paint;
  Place from;
  Place to;
  float size;
  float opacity = 1;
  int id = 0;
  int table = -1;
  int row = -1;
  /// Shown by labels and tags, and centred to fit in boxes, outlines, discs and rings.
  Text text{};

  Mark& faded(float toOpacity);
  /// Marks with the same id (from 1 to 2^24) in neighbouring steps glide from one to the other.
  Mark& moving(int asId);
  /// Ties it to a table row: hovering shows that row's values, and clicking selects it.
  Mark& about(int inTable, int atRow);
};

/// A drawing in its own units, scaled alike on both axes: cells, if any, with marks on top.
class World {
 public:
  float width = 1;
  float height = 1;
  Grid<Paint> paints;
  /// An ASCII character a cell (0 for none), shown when there is room. Empty, or like `paints`.
  Grid<char> glyphs;
  std::vector<Mark> marks;
  /// What a following camera keeps in view.
  std::optional<Place> focus;

  /// For a world of marks alone. Between 1:1 and 2:1 fills the picture best.
  void resize(Place size);
  /// Makes the world a grid of one paint.
  void fillCells(Extent extent, Paint paint);
  /// Makes the world a grid painted cell by cell, each known by its Extent index.
  void paintCells(Extent extent, FunctionRef<Paint(int index)> paintOf);
  /// Makes the world the input's grid, with '#' as wall and all else as floor.
  void paintWalls(const TextGrid& grid);
  /// Shows the input's characters in the cells.
  void showGlyphs(const TextGrid& grid);
  void setGlyph(Point cell, char glyph);

  Mark& line(Place from, Place to, Paint paint, float thickness) {
    return add(Shape::kLine, paint, from.x, from.y, to.x, to.y, thickness);
  }
  Mark& arrow(Place from, Place to, Paint paint, float thickness) {
    return add(Shape::kArrow, paint, from.x, from.y, to.x, to.y, thickness);
  }
  /// Bowed to its left.
  Mark& curve(Place from, Place to, Paint paint, float thickness) {
    return add(Shape::kCurve, paint, from.x, from.y, to.x, to.y, thickness);
  }
  Mark& box(Place topLeft, Place size, Paint paint, float cornerRadius = 0) {
    return addRectangle(Shape::kBox, paint, topLeft.x, topLeft.y, size.x, size.y, cornerRadius);
  }
  Mark& outline(Place topLeft, Place size, Paint paint, float thickness) {
    return addRectangle(Shape::kOutline, paint, topLeft.x, topLeft.y, size.x, size.y, thickness);
  }
  Mark& disc(Place middle, float radius, Paint paint) {
    return addAt(Shape::kDisc, paint, middle.x, middle.y, radius);
  }
  Mark& ring(Place middle, float radius, Paint paint) {
    return addAt(Shape::kRing, paint, middle.x, middle.y, radius);
  }
  /// An arrowhead in a cell.
  Mark& pointer(Point cell, int heading, Paint paint, float radius = 0.5F);
  /// The quarter of a cell that faces a heading.
  Mark& wedge(Point cell, int heading, Paint paint);
  /// Monospaced text (a character is 0.6 × `size` wide), left out when too small to read.
  Text& label(Place at, float size, Paint paint = Paint::kInk, Align align = Align::kCentre) {
    return addLabel(at.x, at.y, size, paint, align);
  }
  /// Text of a fixed screen size on a small plate that points at a place. Use a few at most.
  Text& tag(Place at, Paint paint) { return addAt(Shape::kTag, paint, at.x, at.y, 0).text; }

  // These take scalars, which WebAssembly passes in far less code than structs.
  Mark& add(Shape shape, Paint paint, float x, float y, float x2, float y2, float size);

 private:
  Mark& addAt(Shape shape, Paint paint, float x, float y, float size);
  Mark& addRectangle(Shape shape, Paint paint, float x, float y, float across, float down,
                     float size);
  Text& addLabel(float x, float y, float size, Paint paint, Align align);
};

}  // namespace puzzlescope
