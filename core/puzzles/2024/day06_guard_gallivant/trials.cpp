#include "trials.hpp"

namespace puzzlescope::y2024::day06 {

Trials::Trials(const Patrol& patrol) : map_(patrol.map), obstacles_(countByte(map_.text(), '#')) {
  constexpr std::int64_t kStepsAnObstacle = 100;

  if (patrol.size() >= obstacles_) {
    forest_ = std::make_unique<RouteForest>(map_, obstacles_);
    return;
  }
  walker_ = std::make_unique<Walker>(map_);
  stepsLeft_ = obstacles_ * kStepsAnObstacle;
}

bool Trials::trapsOnFoot(Pose entry) {
  const Walk& walk = walker_->walkFrom(entry);
  stepsLeft_ -= walk.work();
  if (stepsLeft_ < 0) forest_ = std::make_unique<RouteForest>(map_, obstacles_);
  return walk.loopStart >= 0;
}

}  // namespace puzzlescope::y2024::day06
