#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "grid/point.hpp"
#include "math/integers.hpp"
#include "puzzle/settings.hpp"

namespace puzzlescope::y2024::day21 {

/// With codes of twelve digits, lengths then fit 64 bits and sums 128.
inline constexpr int kMostRobots = 40;

inline constexpr std::array<Setting, 2> kRobots{{
    {"robots1", "Robots at arrow pads in part 1", 2, 0, kMostRobots},
    {"robots2", "Robots at arrow pads in part 2", 25, 0, kMostRobots},
}};

/// Keys are numbered row by row, three to a row. The space is the gap.
struct Keypad {
  constexpr explicit Keypad(std::string_view layout)
      : keys(layout), gap(placeOf(keyOf(' '))), home(keyOf('A')) {}

  constexpr int keyOf(char symbol) const {
    int key = 0;
    while (keys[key] != symbol) ++key;
    return key;
  }
  static constexpr Point placeOf(int key) { return {key % 3, key / 3}; }

  std::string_view keys;
  Point gap;
  int home;
};

inline constexpr Keypad kDoorPad{"789456123 0A"};
inline constexpr Keypad kArrowPad{" ^A<v>"};

struct Code {
  std::string_view keys;
  std::int64_t number;
};

/// One arrow pressed some times, then another, then A.
struct Route {
  int first, firstTimes, second, secondTimes;
  /// What it costs the person at the end of the chain.
  std::int64_t presses = 0;

  int size() const { return firstTimes + secondTimes + 1; }
  int operator[](int i) const {
    return i < firstTimes ? first : i < firstTimes + secondTimes ? second : kArrowPad.home;
  }
};

enum class Flaw { kNone, kCrossesGap, kAcrossFirst, kUpOrDownFirst };

/// Pad 0 is the person's. Pad n is worked by a robot that pad n − 1 steers.
class Chain {
 public:
  explicit Chain(int robots, Flaw flaw = Flaw::kNone);

  /// The person's presses to go from one key of an arrow pad to another and press it.
  std::int64_t price(int pad, int from, int to) const { return prices_[pad][from][to]; }
  /// The cheapest way to do that on `keypad`, as typed on pad `steering`.
  Route route(const Keypad& keypad, int from, int to, int steering) const;
  std::int64_t presses(const Code& code, int robots) const;

 private:
  Route priced(Route route, int steering) const;

  Flaw flaw_;
  std::array<std::array<std::array<std::int64_t, 6>, 6>, kMostRobots + 1> prices_;
};

std::vector<Code> parse(std::string_view text);

Int128 sumComplexities(const std::vector<Code>& codes, const Chain& chain, int robots);

}  // namespace puzzlescope::y2024::day21
