#pragma once

#include <cstdint>
#include <string_view>

#include "puzzle/settings.hpp"

namespace puzzlescope::y2015::day20 {

inline constexpr Setting kVisits{.key = "houses",
                                 .label = "Houses an elf visits in part 2",
                                 .fallback = 50,
                                 .min = 1,
                                 .max = 200};

inline constexpr std::int64_t kLargestTarget = 1'000'000'000'000;
inline constexpr int kEndless = 0;

struct Rules {
  Rules(const Settings& settings, int part)
      : presents(part == 1 ? 10 : 11), visits(part == 1 ? kEndless : settings.small(kVisits)) {}

  /// What an elf leaves at a house, for each unit of its own number.
  int presents;
  /// How many houses an elf visits.
  int visits;
};

std::int64_t parse(std::string_view text);

/// The lowest house that gets `target` presents or more.
std::int64_t findHouse(std::int64_t target, Rules rules);

}  // namespace puzzlescope::y2015::day20
