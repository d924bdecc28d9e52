#include "story/story.hpp"

#include <algorithm>

namespace puzzlescope {

Story::Story() = default;
Story::~Story() = default;

void Story::drawCloseUp(Moment /*at*/, Point /*cell*/, World& /*world*/) {}

void Story::inspectCell(Moment /*at*/, Point /*cell*/, Inspection& /*inspection*/) {}

std::string Story::gridText(Moment at) {
  Scene scene;
  draw(at, scene);
  const Grid<char>& glyphs = scene.world.glyphs;
  std::string text;
  for (int index = 0; index < glyphs.area(); ++index) {
    text += glyphs.cells[index] == 0 ? '.' : glyphs.cells[index];
    if ((index + 1) % glyphs.width == 0) text += '\n';
  }
  return text;
}

std::string Story::paintCell(std::string_view input, Moment /*at*/, Point cell,
                             const Brush& brush) {
  const int width = findByte(input, '\n');
  const auto size = static_cast<int>(std::min(input.find("\n\n"), input.size() - 1) + 1);
  const TextGrid grid{{width, size / (width + 1)}, input.data()};
  if (!grid.contains(cell) || grid[cell] == brush.symbol) return {};
  char blank = '.';
  for (const Brush& other : brushes) {
    if (other.kind == Brush::kOnly && other.symbol == grid[cell]) return {};
    if (other.kind == Brush::kBlank) blank = other.symbol;
  }
  std::string painted(input);
  if (brush.kind == Brush::kOnly) {
    std::replace(painted.begin(), painted.begin() + size, brush.symbol, blank);
  }
  painted[grid.offsetOf(cell)] = brush.symbol;
  return painted;
}

void Story::addChapter(const char* title, int part, int steps) {
  chapters.push_back({title, part, std::max(steps, 1)});
}

Text& Story::addKeyMoment(int chapter, int step) {
  return keyMoments.emplace_back(KeyMoment{{chapter, step}}).label;
}

void Story::addTable(const char* title, const char* columns, int rows, RowOrder order) {
  tables.push_back({title, columns, rows, order});
}

void Story::addBrush(const char* label, Paint paint, char symbol, Brush::Kind kind) {
  brushes.push_back({label, paint, symbol, kind});
}

Moment Story::endOf(int chapter) const { return {chapter, chapters[chapter].steps - 1}; }

bool Story::isEnd(Moment at) const { return at.step == endOf(at.chapter).step; }

}  // namespace puzzlescope
