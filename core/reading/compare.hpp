#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "reading/narration.hpp"

namespace puzzlescope {

/// A user's own output set against the working.
struct Comparison {
  /// "same", "different", or "invalid" when their text cannot be compared.
  std::string_view kind;
  std::string message;
  /// The first row or cell that differs.
  int row = -1;
  std::optional<Place> place{};
};

/// `theirs` has a value a line, or numbers as a list on one line. Rows whose cell is empty are
/// passed over, and order is ignored where the puzzle gives none.
Comparison compareColumn(Story& story, int table, int column, std::string_view theirs);

Comparison compareGrid(const Narration& narration, int step, std::string_view theirs);

}  // namespace puzzlescope
