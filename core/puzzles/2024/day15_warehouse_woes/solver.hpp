#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "grid/text_grid.hpp"
#include "warehouse.hpp"

namespace puzzlescope::y2024::day15 {

/// The story has a chapter and a table of moves for each part, then this table.
inline constexpr int kBoxTable = 2;

struct Input {
  TextGrid map;
  Point robot;
  /// Arrows, with their line ends.
  std::string_view moves;
};

Input parse(std::string_view text);

/// Each part's warehouse after the last move, or nothing where the work budget ran out.
std::array<std::optional<Warehouse>, 2> runAllMoves(const Input& input);

/// The heading of each move.
std::vector<std::uint8_t> headingsOf(std::string_view moves);

}  // namespace puzzlescope::y2024::day15
