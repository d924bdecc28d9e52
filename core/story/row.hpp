#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "story/world.hpp"

namespace puzzlescope {

/// A step of a story, counted from 0 within its chapter.
struct Moment {
  int chapter = 0;
  int step = 0;
};

/// One table row, filled in on demand.
struct Row {
  /// Each cell ends in a tab.
  std::string cells;
  std::optional<Moment> moment;
  std::optional<Place> place;

  /// A cell for each value.
  template <class... Values>
  [[gnu::always_inline]] void add(const Values&... values) {
    static constexpr std::string_view kCells = "{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t";
    static_assert(sizeof...(Values) * 3 <= kCells.size());
    append(cells, &kCells[kCells.size() - sizeof...(Values) * 3], values...);
  }

  /// Adds to a cell, which endCell closes.
  template <class... Values>
  [[gnu::always_inline]] void write(const char* pattern, const Values&... values) {
    append(cells, pattern, values...);
  }
  void endCell();

  /// The step that shows this row, and where in the main pane.
  void link(int chapter, int step);
  void link(int chapter, int step, Place at);
};

}  // namespace puzzlescope
