#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "text/roster.hpp"

namespace puzzlescope {

/// Named places, and a value for going from one to another.
struct Links {
  static constexpr std::int64_t kLargest = 1'000'000'000'000;
  static constexpr std::int64_t kAbsent = INT64_MIN;

  Links();

  /// Records what a line of the input says, and refuses one that contradicts an earlier line.
  void set(int from, int to, std::int64_t value, const char* line) {
    if (from < 0 || to < 0) return;
    std::int64_t& known = values[from][to];
    if (from == to || (known != kAbsent && known != value)) refuse(from, to, line);
    known = value;
  }

  Roster names;
  std::array<std::array<std::int64_t, Roster::kCapacity>, Roster::kCapacity> values;

 private:
  [[noreturn, gnu::cold]] void refuse(int from, int to, const char* line) const;
};

/// Held and Karp's method: the best round trip from a base through each set of the other places,
/// built from the best ones through smaller sets. A set has a bit for each place.
class Tours {
 public:
  static constexpr int kMostPlaces = 20;

  enum Goal { kLeast, kMost };
  enum Shape {
    /// The base is outside the places and free to leave or reach, so a tour is a path.
    kOpen,
    /// The base is the last place.
    kClosed,
  };

  /// The links have 2 to kMostPlaces places, and must outlive this.
  Tours(const Links& links, Goal goal, Shape shape);

  /// How many places there are besides the base.
  int stops() const { return stops_; }
  unsigned everyStop() const { return (1U << stops_) - 1; }
  /// Of the best tour through a set that is not empty, or Links::kAbsent when there is no tour.
  std::int64_t total(unsigned set) const;
  /// That tour's stops, last first. Empty when there is none.
  std::vector<int> route(unsigned set) const;

 private:
  /// From the base through all of `set` and on to `next`.
  std::int64_t cost(unsigned set, int next) const;
  std::int64_t linkCost(int from, int to) const;
  /// The last stop of that trip.
  int lastStop(unsigned set, int next) const;
  template <class Cost>
  std::unique_ptr<Cost[]> fillTable() const;

  const Links& links_;
  std::int64_t sign_;
  int stops_;
  int base_;
  std::size_t rowLength_;
  /// By set and next place. Only one is filled: the narrow one when the costs fit it.
  std::unique_ptr<std::int32_t[]> narrow_;
  std::unique_ptr<std::int64_t[]> wide_;
};

}  // namespace puzzlescope
