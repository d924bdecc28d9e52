#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "text/scanner.hpp"

namespace puzzlescope {

/// Numbers a handful of names in order of first sight, faster than hashing them.
class Roster {
 public:
  static constexpr int kCapacity = 24;

  /// Reads a name, and gives its number, or -1 when it is new and the roster is full.
  [[gnu::noinline]] int read(Scanner& in, const char* expected) {
    const char* const start = in.position();
    const char* end = start;
    std::uint64_t tail = 0;
    for (; isInName(end); ++end) {
      tail = tail << 8 | static_cast<std::uint8_t>(*end);
    }
    if (end == start) failExpecting(start, expected);
    in.moveTo(end);
    const std::string_view name(start, end - start);
    for (int number = 0; number < size_; ++number) {
      if (tails_[number] == tail && (name.size() < sizeof tail || names_[number] == name)) {
        return number;
      }
    }
    if (size_ == kCapacity) return -1;
    tails_[size_] = tail;
    names_[size_] = name;
    return size_++;
  }

  int size() const { return size_; }
  std::string_view operator[](int number) const { return names_[number]; }

 private:
  /// A name ends before a line's last full stop, and at any space but one before a capital.
  static bool isInName(const char* at) {
    if (static_cast<std::uint8_t>(*at) > '.') return true;
    if (*at == ' ') return at[1] >= 'A' && at[1] <= 'Z';
    return *at == '.' ? at[1] != '\n' : *at > ' ';
  }

  int size_ = 0;
  /// The last eight characters of each name.
  std::array<std::uint64_t, kCapacity> tails_{};
  std::array<std::string_view, kCapacity> names_{};
};

}  // namespace puzzlescope
