#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "math/integers.hpp"
#include "puzzle/job.hpp"

namespace puzzlescope::y2024::day11 {

/// The stones of the largest input then still number under 2^120.
inline constexpr int kMostBlinks = 150;

inline constexpr std::array<Setting, 2> kBlinks{{
    {"blinks1", "Blinks in part 1", 25, 0, kMostBlinks},
    {"blinks2", "Blinks in part 2", 75, 0, kMostBlinks},
}};

/// What one blink makes of a stone. Only a split gives a right stone.
template <class Number>
struct Change {
  bool splits;
  Number left, right;
};

template <class Number>
Change<Number> blink(Number stone) {
  if (stone == 0) return {false, 1, 0};
  // An even number of digits lies from 10 × 100^n up to 100^(n + 1).
  Number half = 10;
  Number least = 10;
  while (stone >= least * 10) {
    half *= 10;
    least *= 100;
  }
  if (stone < least) return {false, stone * 2024, 0};
  return {true, stone / half, stone % half};
}

std::vector<std::uint64_t> parse(std::string_view text);

/// How many stones there are after each blink from 0 to `blinks`. A job hears of progress.
std::vector<UInt128> countStones(std::span<const std::uint64_t> stones, int blinks,
                                 const Job* job = nullptr);

}  // namespace puzzlescope::y2024::day11
