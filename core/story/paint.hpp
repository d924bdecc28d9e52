#pragma once

#include <cstdint>

namespace puzzlescope {

/// A colour by its meaning. The site's theme chooses the colour.
enum class Paint : std::uint8_t {
  kClear,
  kFloor,
  kWall,
  /// Ordinary lines and text.
  kInk,
  kMuted,
  kVisited,
  kFrontier,
  kBest,
  kStart,
  kGoal,
  kActor,
  kItem,
  kGood,
  kBad,
  /// Two things to tell apart.
  kFirst,
  kSecond,
  /// What this step is about.
  kFocus,
  /// The first of a family each. In a legend, it stands for the whole family.
  kCategories = 32,
  kHeat = 64,
  kCool = 128,
};

inline constexpr int kCategoryCount = 12;

/// One of twelve distinct colours; larger numbers wrap.
Paint category(int number);

/// A shade on a ramp, for a value from 0 to `most`.
Paint heat(double value, double most);
Paint cool(double value, double most);

}  // namespace puzzlescope
