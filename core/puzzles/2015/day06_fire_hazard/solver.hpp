#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "grid/point.hpp"
#include "math/function_ref.hpp"

namespace puzzlescope::y2015::day06 {

inline constexpr int kSide = 1000;

enum Action { kTurnOff, kTurnOn, kToggle };

inline constexpr std::array<const char*, 3> kActionNames{"turn off", "turn on", "toggle"};
inline constexpr std::array<int, 3> kBrightening{-1, 1, 2};

struct Instruction {
  Action action;
  /// The top left light, and the place just past the bottom right one.
  Point from;
  Point to;

  int area() const { return (to.x - from.x) * (to.y - from.y); }
};

std::vector<Instruction> parse(std::string_view text);

/// A rectangle whose lights all end alike.
struct Patch {
  Point from;
  Point to;
  /// By part: 1 when lit, and the brightness.
  std::array<int, 2> values;
};

/// By part: the lights lit, and the total brightness.
using Totals = std::array<std::int64_t, 2>;
using PatchVisitor = FunctionRef<void(const Patch&)>;

/// Follows instructions, none of them empty, from a dark grid. A visitor sees every patch that they
/// touch, and others.
Totals follow(std::span<const Instruction> instructions, const PatchVisitor* visit = nullptr);

}  // namespace puzzlescope::y2015::day06
