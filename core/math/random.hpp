#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace puzzlescope {

/// Seeded numbers that are the same on every platform, which <random>'s distributions are not.
/// Draw at most once among a call's arguments: compilers evaluate them in different orders.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next();
  /// 0 to count − 1.
  int below(int count);
  /// Both ends included.
  int between(int low, int high);
  bool percent(int chance);
  char pick(std::string_view choices);
  /// 0 to count − 1, shuffled.
  std::vector<int> permutation(int count);

 private:
  std::uint64_t state_;
};

}  // namespace puzzlescope
