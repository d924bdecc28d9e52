#pragma once

// Text from a pattern and values, at a fraction of std::format's size in the module.
//
//   {}            a value: any integer, a character, a string, a Point as x,y, a real to 2 places
//   {!}           the same, marked as giving an answer away
//   {b} {o} {x}   an integer in base 2, 8 or 16
//   {3} {3o}      an integer padded with zeros to that many digits
//   {is|are}      the first word when the last number was 1, else the second: "{} tile{|s}"
//   {{            an opening brace

#include <array>
#include <bit>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

#include "grid/point.hpp"
#include "math/integers.hpp"

namespace puzzlescope {

inline constexpr char kSecretOpen = '\x01';
inline constexpr char kSecretClose = '\x02';

namespace formatting {

struct PackedPoint {
  std::uint64_t bits;
};

/// One value with its type erased.
struct Value {
  enum Kind {
    kSigned,
    kUnsigned,
    kWide,
    kUnsignedWide,
    kReal,
    kChar,
    kChars,
    kString,
    kView,
    kPoint
  };

  Value(int value) : kind(kSigned), bits(static_cast<std::uint64_t>(value)) {}
  Value(std::int64_t value) : kind(kSigned), bits(static_cast<std::uint64_t>(value)) {}
  Value(std::uint64_t value) : kind(kUnsigned), bits(value) {}
  Value(double value) : kind(kReal), bits(std::bit_cast<std::uint64_t>(value)) {}
  Value(char value) : kind(kChar), bits(static_cast<unsigned char>(value)) {}
  Value(PackedPoint value) : kind(kPoint), bits(value.bits) {}
  Value(const Int128* value) : kind(kWide), address(value) {}
  Value(const UInt128* value) : kind(kUnsignedWide), address(value) {}
  Value(const char* value) : kind(kChars), address(value) {}
  Value(const std::string* value) : kind(kString), address(value) {}
  Value(const std::string_view* value) : kind(kView), address(value) {}

  Kind kind;
  union {
    std::uint64_t bits;
    const void* address;
  };
};

/// Narrows the many argument types to a few that fit a register, so calls share their code.
template <class T>
[[gnu::always_inline]] inline auto toScalar(const T& value) {
  if constexpr (std::is_convertible_v<T, const char*>) {
    return static_cast<const char*>(value);
  } else if constexpr (std::is_same_v<T, char>) {
    return value;
  } else if constexpr (std::is_same_v<T, Point>) {
    return PackedPoint{std::bit_cast<std::uint64_t>(value)};
  } else if constexpr (std::is_floating_point_v<T>) {
    return static_cast<double>(value);
  } else if constexpr (std::is_class_v<T> || sizeof(T) == sizeof(Int128)) {
    return &value;
  } else if constexpr (sizeof(T) < sizeof(int) || std::is_same_v<T, int>) {
    return static_cast<int>(value);
  } else if constexpr (sizeof(T) == sizeof(std::uint64_t) && std::is_unsigned_v<T>) {
    return static_cast<std::uint64_t>(value);
  } else {
    return static_cast<std::int64_t>(value);
  }
}

void appendValues(std::string& out, const char* pattern, const Value* values, int count);

template <class... Scalars>
[[gnu::noinline]] void appendScalars(std::string& out, const char* pattern, Scalars... scalars) {
  const std::array<Value, sizeof...(Scalars)> values{Value(scalars)...};
  appendValues(out, pattern, values.data(), sizeof...(Scalars));
}

}  // namespace formatting

template <class... Values>
[[gnu::always_inline]] inline void append(std::string& out, const char* pattern,
                                          const Values&... values) {
  formatting::appendScalars(out, pattern, formatting::toScalar(values)...);
}

struct Format {
  template <class... Values>
  [[gnu::always_inline]] std::string operator()(const char* pattern,
                                                const Values&... values) const {
    std::string out;
    append(out, pattern, values...);
    return out;
  }
};

/// An object, so that a std::string argument does not bring std::format into the lookup.
inline constexpr Format format;

/// A string that grows by being called with a pattern and values.
struct Text : std::string {
  template <class... Values>
  [[gnu::always_inline]] void operator()(const char* pattern, const Values&... values) {
    puzzlescope::append(*this, pattern, values...);
  }
};

/// The text without the marks that {!} puts around a value.
std::string unmarked(std::string_view text);

}  // namespace puzzlescope
