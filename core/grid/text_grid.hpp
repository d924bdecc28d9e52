#pragma once

#include <string_view>

#include "grid/grid.hpp"
#include "text/scanner.hpp"

namespace puzzlescope {

/// A grid read in place from the input. Rows lie stride() apart, with a newline after each.
struct TextGrid : Extent {
  const char* data = nullptr;

  int stride() const { return width + 1; }
  std::string_view text() const { return {data, static_cast<std::size_t>(stride() * height)}; }
  int offsetOf(Point p) const { return p.y * stride() + p.x; }
  Point pointOfOffset(int offset) const { return {offset % stride(), offset / stride()}; }
  char operator[](Point p) const { return data[offsetOf(p)]; }
  char at(Point p, char outside) const { return contains(p) ? (*this)[p] : outside; }

  /// Where `symbol` is. It is an input error when there is none, or a second.
  Point findOnly(char symbol, const char* name) const;
};

/// Reads equally long rows of `symbols`, up to a blank line or the end.
/// `expected` names the symbols in an error.
TextGrid readGrid(Scanner& scanner, const CharSet& symbols, const char* expected);

/// The same for an input that is one grid and nothing else.
TextGrid parseGrid(std::string_view text, const CharSet& symbols, const char* expected);

}  // namespace puzzlescope
