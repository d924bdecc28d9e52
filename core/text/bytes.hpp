#pragma once

// Vector searches through text.

#include <array>
#include <cstdint>
#include <string_view>

namespace puzzlescope {

/// A set of ASCII characters, laid out for a vector table lookup.
class CharSet {
 public:
  /// Lists the members. "a-z" is a range; put a plain '-' first or last.
  consteval explicit CharSet(std::string_view members) {
    for (std::size_t i = 0; i < members.size(); ++i) {
      const char first = members[i];
      if (i + 2 < members.size() && members[i + 1] == '-') i += 2;
      for (char c = first; c <= members[i]; ++c) rows[c & 15] |= 1U << (c >> 4);
    }
  }

  constexpr bool contains(char c) const {
    const auto byte = static_cast<std::uint8_t>(c);
    return ((rows[byte & 15] >> (byte >> 4)) & 1) != 0;
  }

  /// For each low nibble, a bit for each high nibble.
  alignas(16) std::array<std::uint8_t, 16> rows{};
};

inline constexpr CharSet kDigits{"0-9"};
inline constexpr CharSet kLowercase{"a-z"};
inline constexpr CharSet kLetters{"a-zA-Z"};

/// The first character from `at` on that is not in the set. For prepared text only, since it
/// reads into the padding.
const char* skipAll(const char* at, const CharSet& set);

/// The offset of the first `wanted`, or the size of the text.
int findByte(std::string_view text, char wanted);

int countByte(std::string_view text, char wanted);

inline int countLines(std::string_view text) { return countByte(text, '\n'); }

}  // namespace puzzlescope
