#pragma once

#include <exception>
#include <string>
#include <string_view>

#include "text/format.hpp"

namespace puzzlescope {

/// Bad input or a bad setting.
struct InputError : std::exception {
  std::string message;
  /// The place in the prepared text, while that text lives. Null for a setting.
  const char* at = nullptr;
  /// From 1, in the text as the user gave it. Filled in from `at` by PreparedText::locate.
  int line = 0;
  int column = 0;

  const char* what() const noexcept override { return message.c_str(); }
};

[[noreturn, gnu::cold]] void failWith(const char* at, const std::string& message);

/// "expected …, found …", naming whatever stands at `at`.
[[noreturn, gnu::cold]] void failExpecting(const char* at, std::string_view expected);

/// Refuses the input at a place in its prepared text, or a setting when `at` is null.
/// It takes values, since a reference would keep a parser's variables out of registers.
// NOLINTBEGIN(performance-unnecessary-value-param)
template <class... Values>
[[noreturn, gnu::cold, gnu::noinline]] void fail(const char* at, const char* pattern,
                                                 Values... values) {
  failWith(at, format(pattern, values...));
}
// NOLINTEND(performance-unnecessary-value-param)

}  // namespace puzzlescope
