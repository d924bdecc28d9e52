#pragma once

#include <array>
#include <cstdint>
#include <forward_list>
#include <string>
#include <string_view>
#include <vector>

#include "math/integers.hpp"
#include "math/key_index.hpp"
#include "puzzle/settings.hpp"

namespace puzzlescope::y2015::day10 {

/// Each element's count then fits 64 bits, even from the largest input.
inline constexpr int kMostRounds = 100;

inline constexpr std::array<Setting, 2> kRounds{{
    {"rounds1", "Rounds in part 1", 40, 0, kMostRounds},
    {"rounds2", "Rounds in part 2", 50, 0, kMostRounds},
}};

/// The elements that every long string is made of come first. Any others are exotic.
inline constexpr int kCommonElements = 92;

/// How many there are of each element.
using Counts = std::vector<std::uint64_t>;

/// A string's elements, and all that they decay into.
class Chemistry {
 public:
  explicit Chemistry(std::string_view digits);

  std::string_view digitsOf(int element) const;
  /// Moves the counts on by some rounds.
  void advance(Counts& counts, int rounds) const;
  UInt128 lengthOf(const Counts& counts) const;
  UInt128 lengthAfter(int rounds) const;

  Counts start;
  /// False when the work budget ran out.
  bool isComplete = true;

 private:
  struct Decay {
    int from, to;
    std::uint64_t times;
  };

  int elementOf(std::string_view digits);
  void exploreExotics();

  std::forward_list<std::string> storage_;
  NameIndex pieces_;
  /// By piece.
  std::vector<int> elements_;
  /// The piece of each exotic element.
  std::vector<int> exotics_;
  std::vector<Decay> exoticDecays_;
};

std::string_view parse(std::string_view text);

}  // namespace puzzlescope::y2015::day10
