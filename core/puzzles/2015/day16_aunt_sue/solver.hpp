#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "puzzle/settings.hpp"

namespace puzzlescope::y2015::day16 {

inline constexpr int kCompounds = 10;
inline constexpr int kLargestCount = 999'999'999;
inline constexpr int kAuntTable = 0;

constexpr Setting reading(const char* compound, int count) {
  return {.key = compound,
          .label = compound,
          .fallback = count,
          .max = kLargestCount,
          .group = "Ticker tape"};
}

inline constexpr std::array<Setting, kCompounds> kReadings{
    reading("children", 3),    reading("cats", 7),   reading("samoyeds", 2),
    reading("pomeranians", 3), reading("akitas", 0), reading("vizslas", 0),
    reading("goldfish", 5),    reading("trees", 3),  reading("cars", 2),
    reading("perfumes", 1)};

/// How a count must compare with a compound's reading: '=', '<' or '>'.
constexpr char relation(int part, int compound) { return part == 1 ? '=' : "=>=<==<>=="[compound]; }

constexpr bool holds(int count, char relation, int reading) {
  return relation == (count < reading ? '<' : count > reading ? '>' : '=');
}

struct Aunt {
  static constexpr int kForgotten = -1;

  int number;
  std::array<int, kCompounds> counts;
};

struct Tape {
  explicit Tape(const Settings& settings);

  /// The first compound that rules her out, or kCompounds.
  int firstClash(const Aunt& aunt, int part) const;

  std::array<int, kCompounds> readings{};
};

std::vector<Aunt> parse(std::string_view text);

}  // namespace puzzlescope::y2015::day16
