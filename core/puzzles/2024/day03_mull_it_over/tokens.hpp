#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace puzzlescope::y2024::day03 {

/// An instruction, or something that starts like a mul and is none.
struct Token {
  enum Kind : std::uint8_t { kProduct, kBroken, kEnable, kDisable };

  int offset;
  int length;
  int product;
  Kind kind;
  /// After this token.
  bool enabled;

  int valueIn(int part) const { return part == 1 || enabled ? product : 0; }
};

/// The rows of the story's only table, and the steps of each chapter.
std::vector<Token> findTokens(std::string_view text);

}  // namespace puzzlescope::y2024::day03
