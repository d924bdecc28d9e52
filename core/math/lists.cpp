#include "math/lists.hpp"

#include <algorithm>
#include <numeric>

namespace puzzlescope {

std::vector<int> orderBy(int count, FunctionRef<std::int64_t(int)> key) {
  std::vector<std::int64_t> keys(count);
  for (int i = 0; i < count; ++i) keys[i] = key(i);
  return orderWith(count, [&](int a, int b) { return keys[a] < keys[b]; });
}

// Merging by hand takes a fifth of the code of std::stable_sort.
std::vector<int> orderWith(int count, FunctionRef<bool(int, int)> before) {
  std::vector<int> order(count);
  std::vector<int> merged(count);
  std::iota(order.begin(), order.end(), 0);
  for (int run = 1; run < count; run *= 2) {
    for (int first = 0; first < count; first += 2 * run) {
      const auto middle = order.begin() + std::min(first + run, count);
      std::merge(order.begin() + first, middle, middle,
                 order.begin() + std::min(first + 2 * run, count), merged.begin() + first, before);
    }
    order.swap(merged);
  }
  return order;
}

int firstPassing(int count, FunctionRef<bool(int)> passes) {
  int low = 0;
  while (low < count) {
    const int middle = std::midpoint(low, count);
    if (passes(middle)) {
      count = middle;
    } else {
      low = middle + 1;
    }
  }
  return low;
}

}  // namespace puzzlescope
