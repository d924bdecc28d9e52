#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "puzzle/budget.hpp"

namespace puzzlescope::y2015::day14 {

inline constexpr int kLargest = 1'000'000'000;
inline constexpr Setting kSeconds{
    .key = "seconds", .label = "Length of the race", .fallback = 2503, .max = kLargest};

struct Reindeer {
  /// Seconds spent flying, of the first `seconds`.
  int flown(int seconds) const {
    return fly == 0 ? 0 : seconds / (fly + rest) * fly + std::min(seconds % (fly + rest), fly);
  }
  std::int64_t distanceAt(int seconds) const { return std::int64_t{speed} * flown(seconds); }

  std::string_view name;
  int speed, fly, rest;
};

std::vector<Reindeer> parse(std::string_view text);

/// The first of those that get farthest.
int findFarthest(std::span<const Reindeer> herd, int seconds);

/// Part 2's race, which scores whole stretches of seconds at once.
class Race {
 public:
  struct Runner {
    /// At the end of the next second to be scored.
    std::int64_t distance;
    /// From then on, for `left` seconds.
    int speed, left;
    int points;
    bool flying;
  };

  explicit Race(std::span<const Reindeer> herd, const Job* job = nullptr);

  /// Scores on to the end of this second. False when the work budget runs out first.
  bool runTo(int second);
  /// The first of those with the most points.
  int winner() const;

  std::vector<Runner> runners;
  /// Whether all who tie for the lead get a point, as the rules say, or only the first.
  bool sharesTies = true;

 private:
  void advance(int seconds, int points);

  std::span<const Reindeer> herd_;
  Budget budget_;
  int scored_ = 0;
  std::int64_t lead_ = 0;
  /// The speed of the slowest leader, which is the first to be caught or left behind.
  int pace_ = 0;
  /// Seconds until anyone takes off or lands.
  int steady_ = 0;
};

}  // namespace puzzlescope::y2015::day14
