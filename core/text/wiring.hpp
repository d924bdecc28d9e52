#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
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
  int read(Scanner& scanner);

  /// It is an input error when the wire already has a gate.
  void drive(int wire, int gate, int first, int second, const char* line);

  /// The wire of that name, or -1.
  int find(std::string_view name) const;

 private:
  int add(std::string_view name, std::uint64_t hash, std::size_t slot);
  void grow();

  /// An open-addressed table of wire numbers plus one.
  std::vector<int> slots_;
  std::vector<std::uint64_t> hashes_;
};

/// The wires that get a signal, each after its inputs. That leaves out any that depend on a loop or
/// on an undriven wire.
std::vector<int> settlingOrder(std::span<const Wire> wires);

/// By wire: the most gates that a signal passes on its way there, or -1 when it gets none.
std::vector<int> findWaves(std::span<const Wire> wires);

/// A sentence on why a wire gets no signal, naming an undriven wire or one on a loop.
std::string explainNoSignal(std::span<const Wire> wires, int wire);

}  // namespace puzzlescope
