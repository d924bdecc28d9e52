#pragma once

#include <string_view>

namespace puzzlescope::y2015::day08 {

/// What the differences in length come from.
struct Escapes {
  int strings = 0;
  /// An escaped backslash or quote.
  int simple = 0;
  int hex = 0;

  /// How much shorter in memory (part 1) or longer when encoded (part 2).
  int difference(int part) const {
    return part == 1 ? 2 * strings + simple + 3 * hex : 4 * strings + 2 * simple + hex;
  }
};

/// Checks and counts whole lines.
Escapes countEscapes(std::string_view lines);

/// The characters of code that make the character in memory that starts here.
inline int pieceLength(const char* at) {
  if (*at != '\\') return 1;
  return at[1] == 'x' ? 4 : 2;
}

}  // namespace puzzlescope::y2015::day08
