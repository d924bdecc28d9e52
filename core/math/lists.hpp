#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "math/function_ref.hpp"

namespace puzzlescope {

/// A size as an int, which every count under the input limit fits.
template <class List>
constexpr int length(const List& list) {
  return static_cast<int>(std::size(list));
}

/// An array that is not cleared first, for hot paths that write before they read.
template <class T>
auto scratch(std::size_t count) {
  return std::make_unique_for_overwrite<T[]>(count);
}

/// 0 to count − 1 by rising key, ties in order. Each use of std::sort adds kilobytes to the
/// module, so everything off a hot path sorts through this.
std::vector<int> orderBy(int count, FunctionRef<std::int64_t(int)> key);

/// The same by any strict order.
std::vector<int> orderWith(int count, FunctionRef<bool(int, int)> before);

/// The first of 0 to count − 1 that passes, or count. All that follow it must pass too.
int firstPassing(int count, FunctionRef<bool(int)> passes);

}  // namespace puzzlescope
