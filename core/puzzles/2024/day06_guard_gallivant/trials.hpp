#pragma once

#include <cstdint>
#include <memory>

#include "route_forest.hpp"
#include "walker.hpp"

namespace puzzlescope::y2024::day06 {

/// Judges obstructions. A forest costs time and memory for every obstacle, which a short patrol on
/// a crowded map does not repay, so there trials are walked until they have cost as much.
class Trials {
 public:
  explicit Trials(const Patrol& patrol);

  /// Whether the guard never leaves, once stopped from entering a cell by an obstruction there.
  bool traps(Pose entry) { return forest_ ? forest_->traps(entry) : trapsOnFoot(entry); }

 private:
  bool trapsOnFoot(Pose entry);

  TextGrid map_;
  int obstacles_;
  std::int64_t stepsLeft_ = 0;
  std::unique_ptr<Walker> walker_;
  std::unique_ptr<RouteForest> forest_;
};

}  // namespace puzzlescope::y2024::day06
