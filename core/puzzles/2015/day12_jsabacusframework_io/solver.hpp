#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace puzzlescope::y2015::day12 {

/// An array, an object, a number or a "red", in document order.
struct Node {
  enum Kind : std::uint8_t { kArray, kObject, kNumber, kRed, kRedKey };

  Kind kind;
  /// Whether a value directly inside is "red".
  bool holdsRed;
  /// -1 for the root.
  int parent;
  int depth;
  /// Offsets in the text.
  int begin;
  int end;
  /// Of all the numbers inside.
  std::int64_t sum;

  bool isContainer() const { return kind <= kObject; }
  bool isRedObject() const { return kind == kObject && holdsRed; }
};

/// Sums are whole multiples of 10^-decimals.
struct Sums {
  std::int64_t all = 0;
  std::int64_t withoutRed = 0;
  int decimals = 0;
  /// False when they do not fit 62 bits.
  bool isExact = true;

  std::string written(std::int64_t sum) const;
};

/// A story follows a document this far.
inline constexpr int kMostNodes = 1'000'000;

/// Checks that the text is JSON and adds it up. Given a list, it records the nodes too.
Sums addUp(std::string_view text, std::vector<Node>* nodes = nullptr);

}  // namespace puzzlescope::y2015::day12
