#include "grid/text_grid.hpp"

#include "math/lists.hpp"

namespace puzzlescope {

Point TextGrid::findOnly(char symbol, const char* name) const {
  const int first = findByte(text(), symbol);
  if (first == length(text())) fail(data, "the map has no {} ({})", name, symbol);
  const std::string_view rest = text().substr(first + 1);
  if (const int second = findByte(rest, symbol); second < length(rest)) {
    fail(&rest[second], "found a second {} ({}); there must be only one", name, symbol);
  }
  return pointOfOffset(first);
}

TextGrid readGrid(Scanner& scanner, const CharSet& symbols, const char* expected) {
  TextGrid grid;
  grid.data = scanner.position();
  const char* row = grid.data;
  do {
    const char* const end = skipAll(row, symbols);
    if (end == row || *end != '\n') failExpecting(end, expected);
    const int width = static_cast<int>(end - row);
    if (grid.height++ == 0) grid.width = width;
    if (width != grid.width) {
      fail(row + std::min(width, grid.width),
           "expected a row of {} like the first, found one of {}", grid.width, width);
    }
    if (grid.area() > kMaxCells) fail(row, "the grid passes the limit of {} cells", kMaxCells);
    row = end + 1;
  } while (*row != '\n' && *row != '\0');
  scanner.moveTo(row);
  return grid;
}

TextGrid parseGrid(std::string_view text, const CharSet& symbols, const char* expected) {
  Scanner scanner(text);
  const TextGrid grid = readGrid(scanner, symbols, expected);
  if (!scanner.atEnd()) fail(scanner.position(), "expected one grid, found a blank line in it");
  return grid;
}

}  // namespace puzzlescope
