#pragma once

#include "solver.hpp"
#include "story/world.hpp"

namespace puzzlescope::y2024::day21 {

inline constexpr Place kPictureSize{36, 22};

/// Every keypad of a chain just after one of the person's presses, above the keys typed on each.
struct Typing {
  const Chain& chain;
  int robots;
  const Code& code;
  /// Counted from 0.
  std::int64_t press;

  /// Gives the key that the person pressed, and the last pad on which that pressed a key.
  std::pair<char, int> draw(World& world) const;
};

/// One pad's prices beside those of the pad that steers it, tied to the rows of `table`.
void drawPrices(const Chain& chain, int pad, int table, World& world);

/// The middle of a price's cell, in the square on the left (`side` 0), middle or right (1).
inline Place priceCell(float side, int from, int to) {
  return Place{0.6F + side * 18.6F, 3.5F} + Place{to, from} * 2.9F;
}

void spell(const Route& route, Text& text);

}  // namespace puzzlescope::y2024::day21
