#pragma once

#include <span>
#include <string>
#include <vector>

#include "puzzle/settings.hpp"
#include "text/wiring.hpp"

namespace puzzlescope::y2024::day24 {

inline constexpr Setting kPairs{
    .key = "pairs", .label = "Pairs of swapped outputs", .fallback = 4, .min = 1, .max = 100};

enum Gate { kAnd, kOr, kXor, kZero, kOne };
enum Bus { kX, kY, kZ };

struct Device {
  Wiring wiring;
  /// The wires x00, x01… by bit, and likewise y and z. A bit without one has -1.
  std::array<std::vector<int>, 3> buses{};
  /// The wires that gates drive, as listed.
  std::vector<int> gates{};
};

Device parse(std::string_view text);

inline constexpr int kNoSignal = -1;

constexpr int gateOutput(int gate, int first, int second) {
  // Four bits a gate, indexed by how many inputs are 1.
  return 0x264 >> (4 * gate + first + second) & 1;
}

/// Each wire's value, or kNoSignal.
std::vector<int> simulate(std::span<const Wire> wires);

/// The number that a bus carries, lowest bit first, in decimal.
std::string readBus(std::span<const int> bus, std::span<const int> values);

/// The wires' names, joined by commas.
std::string joinNames(const Device& device, std::span<const int> wires, bool sorted);

enum { kSignalChapter, kRepairChapter };
enum { kGateTable, kBitTable };

}  // namespace puzzlescope::y2024::day24
