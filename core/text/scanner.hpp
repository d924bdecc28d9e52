#pragma once

#include <cstdint>
#include <cstring>
#include <limits>
#include <string_view>

#include "text/bytes.hpp"
#include "text/input_error.hpp"

namespace puzzlescope {

constexpr bool isDigit(char c) { return static_cast<unsigned char>(c - '0') < 10; }

/// A strict reader of prepared text (see PreparedText). It relies on the zero padding in place of
/// bounds checks, and its failures are free functions so that its position stays in a register.
class Scanner {
 public:
  static constexpr std::int64_t kLargest = std::numeric_limits<std::int64_t>::max();

  explicit Scanner(std::string_view text) : at_(text.data()) {}

  const char* position() const { return at_; }
  void moveTo(const char* position) { at_ = position; }
  char peek() const { return *at_; }
  bool atEnd() const { return *at_ == '\0'; }

  bool accept(char wanted) {
    if (*at_ != wanted) return false;
    ++at_;
    return true;
  }

  template <std::size_t Size>
  bool accept(const char (&wanted)[Size]) {
    static_assert(Size <= 64, "a longer text could read past the padding");
    if (std::memcmp(at_, wanted, Size - 1) != 0) return false;
    at_ += Size - 1;
    return true;
  }

  void expect(char wanted) {
    if (!accept(wanted)) failOnCharacter(at_, wanted);
  }

  template <std::size_t Size>
  void expect(const char (&wanted)[Size]) {
    if (!accept(wanted)) failOnText(at_, wanted);
  }

  void expectEnd() const {
    if (!atEnd()) failExpecting(at_, "the end of the input");
  }

  void skipSpaces() {
    while (*at_ == ' ') ++at_;
  }

  /// Digits with no sign, at most `most` in value.
  std::int64_t natural(std::int64_t most = kLargest) {
    const char* const start = at_;
    std::uint64_t value = 0;
    for (; isDigit(*at_); ++at_) value = value * 10 + static_cast<unsigned>(*at_ - '0');
    const bool plain = static_cast<std::size_t>(at_ - start - 1) < kSafeDigits;
    if (plain && value <= static_cast<std::uint64_t>(most)) return static_cast<std::int64_t>(value);
    return rereadNatural(start, most);
  }

  /// Digits after an optional minus, at most `most` in size.
  std::int64_t integer(std::int64_t most = kLargest) {
    const bool negative = *at_ == '-';
    at_ += negative ? 1 : 0;
    const std::int64_t size = natural(most);
    return negative ? -size : size;
  }

  /// The same two for limits that fit an int.
  int smallNatural(int most) { return static_cast<int>(natural(most)); }
  int smallInteger(int most) { return static_cast<int>(integer(most)); }

  /// One or more characters of a set. `expected` names them in an error.
  std::string_view word(const CharSet& set, const char* expected) {
    const char* const start = at_;
    at_ = skipAll(at_, set);
    if (at_ == start) failExpecting(at_, expected);
    return {start, static_cast<std::size_t>(at_ - start)};
  }

 private:
  static constexpr std::size_t kSafeDigits = 18;

  [[noreturn, gnu::cold]] static void failOnCharacter(const char* at, char wanted);
  [[noreturn, gnu::cold]] static void failOnText(const char* at, const char* wanted);
  [[gnu::cold]] static std::int64_t rereadNatural(const char* start, std::int64_t most);

  const char* at_;
};

}  // namespace puzzlescope
