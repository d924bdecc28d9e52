#include "story/fighters.hpp"

#include <algorithm>
#include <array>

namespace puzzlescope {

void drawFigure(World& world, std::span<const Stroke> strokes, Place middle, bool hasFallen) {
  for (const Stroke& stroke : strokes) {
    const Place from = middle + Place{stroke.x, stroke.y} * 0.1F;
    const Place to = middle + Place{stroke.x2, stroke.y2} * 0.1F;
    const float size = static_cast<float>(stroke.size) * 0.1F;
    world.add(stroke.shape, stroke.paint, from.x, from.y, to.x, to.y, size)
        .faded(hasFallen && stroke.paint != Paint::kFloor ? 0.4F : 1);
  }
}

void drawBoss(World& world, Place middle, bool hasFallen) {
  static constexpr auto kBoss = std::to_array<Stroke>({
      {Shape::kWedge, Paint::kMuted, -12, -26, -12, 0, 14},
      {Shape::kWedge, Paint::kMuted, 12, -26, 12, 0, 14},
      {Shape::kBox, Paint::kBad, -15, 18, -5, 26, 2},
      {Shape::kBox, Paint::kBad, 5, 18, 15, 26, 2},
      {Shape::kBox, Paint::kBad, -21, -20, 21, 18, 7},
      {Shape::kDisc, Paint::kFloor, -9, -7, 0, 0, 5},
      {Shape::kDisc, Paint::kFloor, 9, -7, 0, 0, 5},
      {Shape::kDisc, Paint::kInk, -11, -6, 0, 0, 2},
      {Shape::kDisc, Paint::kInk, 7, -6, 0, 0, 2},
      {Shape::kLine, Paint::kInk, -15, -14, -4, -10, 2},
      {Shape::kLine, Paint::kInk, 15, -14, 4, -10, 2},
      {Shape::kWedge, Paint::kFloor, -8, 9, -8, 0, 8},
      {Shape::kWedge, Paint::kFloor, 0, 9, 0, 0, 8},
      {Shape::kWedge, Paint::kFloor, 8, 9, 8, 0, 8},
  });
  drawFigure(world, kBoss, middle, hasFallen);
}

void drawGauge(World& world, Place topLeft, float width, const char* name, int value, int most,
               Paint paint, int id) {
  const int shown = std::max(value, 0);
  const float share = static_cast<float>(shown) / static_cast<float>(std::max({most, shown, 1}));
  world.label(topLeft + Place{0, -0.45F}, 0.55F, Paint::kMuted, Align::kStart)(name);
  world.label(topLeft + Place{width, -0.5F}, 0.7F, Paint::kInk, Align::kEnd)("{}", shown);
  world.box(topLeft, {width, 0.5F}, paint, 0.25F).faded(0.2F);
  if (shown > 0) world.box(topLeft, {width * share, 0.5F}, paint, 0.25F).moving(id);
}

}  // namespace puzzlescope
