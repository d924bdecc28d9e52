#pragma once

#include <vector>

#include "puzzle/settings.hpp"
#include "text/wiring.hpp"

namespace puzzlescope::y2015::day07 {

inline constexpr Setting kReadWire{.key = "wire", .label = "Wire to read", .fallbackText = "a"};
inline constexpr Setting kOverriddenWire{
    .key = "override", .label = "Wire to override in part 2", .fallbackText = "b"};

inline constexpr int kSignalBits = 16;
inline constexpr int kAllBits = 0xFFFF;

/// A number is a wire too, named by its digits. A fixed signal's gate is kFixed plus its value.
enum Gate { kCopy, kNot, kAnd, kOr, kLeftShift, kRightShift, kFixed };

Wiring parse(std::string_view text);

/// With the bits that a shift or NOT sets above the 16th.
constexpr int unmaskedOutput(int gate, int first, int second) {
  const int amount = second >= 0 && second < kSignalBits ? second : kSignalBits;
  // Working out all of them is faster than guessing which.
  const std::array outputs{first,           ~first,          first & second, first | second,
                           first << amount, first >> amount, gate - kFixed};
  return outputs[gate < kFixed ? gate : kFixed];
}

inline constexpr int kNoSignal = -1;

/// One settling of the circuit.
struct Signals {
  explicit Signals(std::span<const Wire> wires);

  /// Works the values out again in the same order, after an override.
  void settle(std::span<const Wire> wires);

  std::vector<int> order;
  /// By wire, or kNoSignal.
  std::vector<int> values;
};

inline void overrideWire(Wire& wire, int value) {
  wire = {wire.name, kFixed + value, {-1, -1}, wire.line};
}

/// The wires that instructions drive, as listed: the rows of the story's table.
std::vector<int> listedWires(std::span<const Wire> wires);

}  // namespace puzzlescope::y2015::day07
