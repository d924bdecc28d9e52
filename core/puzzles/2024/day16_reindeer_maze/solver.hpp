#pragma once

#include <cstdint>
#include <optional>

#include "grid/maze.hpp"
#include "puzzle/settings.hpp"

namespace puzzlescope::y2024::day16 {

inline constexpr Setting kStepCost{
    .key = "step", .label = "Cost of a step", .fallback = 1, .min = 1, .max = 1'000'000};
inline constexpr Setting kTurnCost{
    .key = "turn", .label = "Cost of a turn", .fallback = 1000, .min = 0, .max = 1'000'000};

struct Costs {
  explicit Costs(const Settings& settings) : step(settings[kStepCost]), turn(settings[kTurnCost]) {}

  std::int64_t step;
  std::int64_t turn;
};

}  // namespace puzzlescope::y2024::day16
