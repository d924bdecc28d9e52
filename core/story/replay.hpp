#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

namespace puzzlescope {

/// A simulation's state at any step, from checkpoints that take a bounded amount of memory.
template <class State>
class Replay {
 public:
  /// `stateBytes` is roughly what one state holds.
  Replay(State initial, int steps, std::size_t stateBytes)
      : interval_(steps / static_cast<int>(std::clamp<std::size_t>(kMemory / (stateBytes + 1), 1,
                                                                   kMostCheckpoints)) +
                  1),
        state_(std::move(initial)) {
    checkpoints_.push_back(state_);
  }

  /// The state after `step` steps, until the next call. `advance(state, n)` takes step n, from 0.
  template <class Advance>
  const State& at(int step, Advance advance) {
    const int nearest = std::min(step / interval_, static_cast<int>(checkpoints_.size()) - 1);
    if (step < step_ || step_ < nearest * interval_) {
      state_ = checkpoints_[nearest];
      step_ = nearest * interval_;
    }
    while (step_ < step) {
      advance(state_, step_++);
      if (step_ == static_cast<int>(checkpoints_.size()) * interval_)
        checkpoints_.push_back(state_);
    }
    return state_;
  }

 private:
  static constexpr std::size_t kMemory = std::size_t{32} << 20;
  static constexpr std::size_t kMostCheckpoints = 256;

  int interval_;
  int step_ = 0;
  State state_;
  std::vector<State> checkpoints_;
};

}  // namespace puzzlescope
