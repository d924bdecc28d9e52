#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "text/scanner.hpp"

namespace puzzlescope {

/// A named wire, with the gate that drives it.
struct Wire {
  static constexpr int kUndriven = -1;

  std::string_view name;
  /// What kind of gate, in the puzzle's own numbering.
  int gate = kUndriven;
  /// Wire numbers, or -1.
  std::array<int, 2> inputs{-1, -1};
  /// Where the gate's line starts.
  const char* line = nullptr;

  std::string_view lineText() const;
};

/// A circuit being read. Wires are numbered in order of first mention.
class Wiring {
 public:
  Wiring();

  std::vector<Wire> wires;

  /// Reads a name of letters, digits and underscores, and gives its wire.
  int read(Scanner& scanner) {
    const int wire = readAt(scanner.position());
    scanner.moveTo(scanner.position() + wires[wire].name.size());
    return wire;
  }

  /// It is an input error when the wire already has a gate.
  void drive(int wire, int gate, int first, int second, const char* line);

  /// The wire of that name, or -1.
  int find(std::string_view name) const;

 private:
  int readAt(const char* at);
  void grow();

  /// An open-addressed table of wire numbers plus one.
  std::vector<int> slots_;
  std::vector<std::uint64_t> hashes_;
};

/// The wires that get a signal, each after its inputs. That leaves out any that depend on a loop or
/// on an undriven wire.
std::vector<int> settlingOrder(std::span<const Wire> wires);

/// For a wire that gets no signal, the cause: an undriven wire, or one on a loop.
int findBlocker(std::span<const Wire> wires, int wire);

}  // namespace puzzlescope
