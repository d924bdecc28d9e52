#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "math/function_ref.hpp"

namespace puzzlescope::y2024::day01 {

using Id = std::int64_t;

/// The two columns, equally long.
struct Lists {
  std::unique_ptr<Id[]> left;
  std::unique_ptr<Id[]> right;
  int size = 0;
  /// Every bit that is set in some ID.
  Id usedBits = 0;
};

Lists parse(std::string_view text);

void sort(Lists& lists);

constexpr Id distance(Id a, Id b) { return a < b ? b - a : a - b; }

/// An ID that is in both lists, and how often in each.
struct Match {
  Id id;
  int left;
  int right;
};

/// Visits the matches of sorted lists, smallest first.
void forEachMatch(const Lists& sorted, FunctionRef<void(const Match&)> visit);

enum { kPairChapter, kMatchChapter };
enum { kPairTable, kMatchTable };

}  // namespace puzzlescope::y2024::day01
