#pragma once

#include <string_view>
#include <vector>

#include "text/bytes.hpp"

namespace puzzlescope::y2015::day05 {

inline constexpr int kUsualLength = 16;
inline constexpr int kVowelsWanted = 3;
inline constexpr CharSet kVowels{"aeiou"};
/// A forbidden pair is one of these and the next letter of the alphabet.
inline constexpr CharSet kForbiddenStarts{"acpx"};

std::vector<std::string_view> parse(std::string_view text);

/// What the rules look for in one word. Each place is the first, or -1.
struct Evidence {
  explicit Evidence(std::string_view word);

  bool isNice(int part) const {
    return part == 1 ? vowels >= kVowelsWanted && doubled >= 0 && forbidden < 0
                     : repeat >= 0 && sandwich >= 0;
  }

  int vowels = 0;
  int doubled = -1;
  int forbidden = -1;
  /// A pair that also stands earlier, with no overlap.
  int repeat = -1;
  /// A letter that comes again after one other.
  int sandwich = -1;
};

}  // namespace puzzlescope::y2015::day05
