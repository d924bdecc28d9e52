#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

namespace puzzlescope {

/// Visits every order of 0 to count − 1.
template <class Visit>
void forEachOrder(int count, Visit visit) {
  std::vector<int> order(count);
  std::iota(order.begin(), order.end(), 0);
  do {
    visit(order);
  } while (std::next_permutation(order.begin(), order.end()));
}

}  // namespace puzzlescope
