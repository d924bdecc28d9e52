#pragma once

#include <cstddef>
#include <vector>

#include "grid/point.hpp"

namespace puzzlescope {

inline constexpr int kMaxCells = 16'000'000;

/// A rectangle of cells, numbered row by row.
struct Extent {
  int width = 0;
  int height = 0;

  constexpr int area() const { return width * height; }
  constexpr bool contains(Point p) const {
    return p.x >= 0 && p.y >= 0 && p.x < width && p.y < height;
  }
  constexpr int indexOf(Point p) const { return p.y * width + p.x; }
  constexpr Point pointAt(int index) const { return {index % width, index / width}; }
};

template <class T>
struct Grid : Extent {
  std::vector<T> cells;

  Grid() = default;
  Grid(Extent extent, T fill) : Extent(extent), cells(static_cast<std::size_t>(area()), fill) {}

  T& operator[](Point p) { return cells[indexOf(p)]; }
  const T& operator[](Point p) const { return cells[indexOf(p)]; }
};

}  // namespace puzzlescope
