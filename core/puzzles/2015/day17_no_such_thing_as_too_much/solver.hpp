#pragma once

#include <string_view>
#include <vector>

#include "math/integers.hpp"
#include "puzzle/settings.hpp"

namespace puzzlescope::y2015::day17 {

inline constexpr Setting kLitres{
    .key = "litres", .label = "Litres of eggnog", .fallback = 150, .min = 1, .max = 100'000};
inline constexpr int kContainerTable = 0;
/// Counts stop here.
inline constexpr UInt128 kTooMany = ~UInt128{0};

/// The ways to hold one amount exactly.
struct Ways {
  static constexpr int kImpossible = 1 << 30;

  UInt128 all = 0;
  /// Those that use just `fewest` containers.
  UInt128 tightest = 0;
  int fewest = kImpossible;

  UInt128 forPart(int part) const { return part == 1 ? all : tightest; }
};

/// The ways to hold each amount, with the containers added so far.
class Fridge {
 public:
  explicit Fridge(int litres);

  void add(int size);

  std::vector<Ways> byAmount;
};

std::vector<int> parse(std::string_view text);

}  // namespace puzzlescope::y2015::day17
