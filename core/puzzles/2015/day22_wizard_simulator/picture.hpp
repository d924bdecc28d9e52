#pragma once

#include "fight.hpp"
#include "story/scene.hpp"

namespace puzzlescope::y2015::day22 {

inline constexpr float kPictureWidth = 26;
inline constexpr float kArenaHeight = 10.8F;
inline constexpr float kTimelineHeight = 8;

Paint paintOf(int spell);

/// The two fighters, their bars and what passes between them.
void drawArena(const Fight& fight, int turn, World& world);

/// A lane for each spell and one for the boss, with a column a turn, tied to a table's rows.
struct Timeline {
  const Fight& fight;
  int table;
  float top;
  /// The length of the longest fight on show, so that their columns line up.
  int turns;

  void draw(int now, const char* title, World& world) const;
  /// The left edge of a turn's column, on the page that holds it.
  float left(int turn) const;

 private:
  int columns() const;
  float columnWidth() const;
  void drawTurn(int turn, float opacity, World& world) const;
};

}  // namespace puzzlescope::y2015::day22
