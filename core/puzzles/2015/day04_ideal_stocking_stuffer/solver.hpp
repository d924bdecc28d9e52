#pragma once

#include <string_view>

#include "md5.hpp"
#include "puzzle/job.hpp"

namespace puzzlescope::y2015::day04 {

inline constexpr Setting kFirstZeros{
    .key = "zeros1", .label = "Zeros in part 1", .fallback = 5, .min = 1, .max = 8};
inline constexpr Setting kSecondZeros{
    .key = "zeros2", .label = "Zeros in part 2", .fallback = 6, .min = 1, .max = 8};

inline constexpr int kMostNumbers = 300'000'000;

std::string_view parse(std::string_view text);

inline int zerosOf(const Job& job, int part) {
  return job.settings.small(part == 1 ? kFirstZeros : kSecondZeros);
}

/// The lowest number from `first` on whose hash starts with this many zeros, or 0 when the search
/// passes `limit` without one. A job is told of progress.
int mine(Hasher& hasher, int zeros, int first, int limit, const Job* job = nullptr);

}  // namespace puzzlescope::y2015::day04
