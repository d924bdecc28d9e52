#pragma once

#include <cstdint>
#include <span>

#include "story/world.hpp"

namespace puzzlescope {

/// One mark of a figure, in tenths of a unit from the figure's middle. See World::add.
struct Stroke {
  Shape shape;
  Paint paint;
  std::int8_t x, y, x2, y2, size;
};

/// A figure is about five units tall. One that has fallen is drawn faint.
void drawFigure(World& world, std::span<const Stroke> strokes, Place middle, bool hasFallen);
void drawBoss(World& world, Place middle, bool hasFallen);

/// A bar filled to `value` out of `most`, under its name and number. `id` lets it glide.
void drawGauge(World& world, Place topLeft, float width, const char* name, int value, int most,
               Paint paint, int id);

}  // namespace puzzlescope
