// Only outputs are swapped, so every gate still reads the right two wires. Walk up the adder:
//
//   x XOR y, carry in   feed a pair of wires read by an XOR (which drives z) and an AND
//   x AND y, that AND   feed a pair of wires read by an OR, the carry out
//
// Where two gates do not feed such a pair, one of them usually drives half of it, and the other
// must swap with the pair's second wire. A wrong choice soon runs out of swaps and is taken back.
// Only if all that fails is every pair tried, for when both gates were swapped away.

#include <algorithm>
#include <utility>

#include "math/lists.hpp"
#include "puzzle/budget.hpp"
#include "repair.hpp"

namespace puzzlescope::y2024::day24 {
namespace {

constexpr int kBudgetPerSearch = 30'000'000;

class Matcher {
 public:
  explicit Matcher(const Device& device)
      : wires_(device.wiring.wires),
        buses_(device.buses),
        width_(length(buses_[kX])),
        readers_(wires_.size() * 3, -1),
        partner_(wires_.size(), -1) {
    for (const int gate : device.gates) {
      for (const int input : wires_[gate].inputs) readers_[input * 3 + wires_[gate].gate] = gate;
    }
    trail_.reserve(device.gates.size());
  }

  /// Whether the gates and buses are those of an adder, however the outputs are arranged.
  bool findFirstGates(int gateCount) {
    if (length(buses_[kY]) != width_ || length(buses_[kZ]) != width_ + 1 ||
        gateCount != 5 * width_ - 3) {
      return false;
    }
    bits_.resize(width_);
    for (int bit = 0; bit < width_; ++bit) {
      const int x = buses_[kX][bit];
      const int y = buses_[kY][bit];
      if (x < 0 || y < 0 || isGate(x) || isGate(y)) return false;
      const int sum = reader(x, kXor);
      const int carry = reader(x, kAnd);
      if (mate(x, sum) != y || mate(x, carry) != y) return false;
      bits_[bit] =
          bit == 0 ? std::array{-1, -1, sum, -1, carry} : std::array{sum, carry, -1, -1, -1};
    }
    return true;
  }

  /// Backtracks through the stages: two for each bit but the first, and one for the last carry.
  bool search(int mostSwaps, bool tryAnyPair, Budget& budget) {
    mostSwaps_ = mostSwaps;
    undoTo(0);
    const int stages = 2 * width_;
    const int options = 2 + (tryAnyPair ? length(wires_) : 0);
    std::vector<int> nextOption(stages + 1);
    std::vector<int> trailAt(stages + 1);
    for (int stage = 0; stage < stages;) {
      if (stage < 0 || !budget.spend()) return false;
      undoTo(trailAt[stage]);
      const int option = nextOption[stage]++;
      if (option == options) {
        --stage;
      } else if (tryStage(stage, option)) {
        nextOption[++stage] = 0;
        trailAt[stage] = length(trail_);
      }
    }
    keepRepair(trailAt);
    return true;
  }

  /// These two are of the last search that succeeded.
  int swapsFound() const { return length(repair_.swapBits); }
  Repair takeRepair() { return std::move(repair_); }

 private:
  void keepRepair(const std::vector<int>& trailAt) {
    repair_.bits = bits_;
    repair_.swapped.clear();
    repair_.swapBits.clear();
    for (int stage = 0; stage < 2 * width_; ++stage) {
      for (int i = trailAt[stage]; i < trailAt[stage + 1]; ++i) {
        if (partner_[trail_[i]] == trail_[i]) continue;
        for (const int wire : {trail_[i], partner_[trail_[i]]}) repair_.swapped.push_back(wire);
        repair_.swapBits.push_back(std::min((stage + 1) / 2, width_ - 1));
      }
    }
  }

  bool isGate(int wire) const { return wire >= 0 && wires_[wire].inputs[0] >= 0; }
  int reader(int wire, Gate gate) const { return readers_[wire * 3 + gate]; }
  int outputOf(int gate) const { return partner_[gate] < 0 ? gate : partner_[gate]; }

  /// The other wire that a gate reads, or -1 for no gate.
  int mate(int wire, int gate) const {
    return gate < 0 ? -1 : wires_[gate].inputs[0] ^ wires_[gate].inputs[1] ^ wire;
  }

  /// Settles that a gate drives a wire. No output takes part in two swaps.
  bool connect(int gate, int wire) {
    if (!isGate(wire)) return false;
    if (partner_[gate] >= 0 || partner_[wire] >= 0) return partner_[gate] == wire;
    partner_[gate] = wire;
    partner_[wire] = gate;
    trail_.push_back(gate);
    swaps_ += gate != wire ? 1 : 0;
    return swaps_ <= mostSwaps_;
  }

  void undoTo(int size) {
    for (; length(trail_) > size; trail_.pop_back()) {
      const int gate = trail_.back();
      swaps_ -= partner_[gate] != gate ? 1 : 0;
      partner_[partner_[gate]] = -1;
      partner_[gate] = -1;
    }
  }

  /// Makes two gates feed a gate of some kind, and gives that gate or -1. Option 0 keeps the
  /// first's output, option 1 the second's, and the rest each give the first another wire.
  int feed(int first, int second, Gate kind, int option) {
    if (option == 1) std::swap(first, second);
    const int wire = option < 2 ? outputOf(first) : option - 2;
    const int fed = reader(wire, kind);
    const int other = mate(wire, fed);
    const bool triedBefore =
        option > 0 && (other == outputOf(second) || (option > 1 && wire == outputOf(first)));
    return fed >= 0 && !triedBefore && connect(first, wire) && connect(second, other) ? fed : -1;
  }

  bool tryStage(int stage, int option) {
    const int bit = (stage + 1) / 2;
    if (bit == 0 || bit == width_) {
      const int gate = bit == 0 ? bits_[0][kSum] : bits_[bit - 1][kCarry];
      return option == 0 && connect(gate, buses_[kZ][bit]);
    }
    auto& gates = bits_[bit];
    if (stage % 2 == 0) {
      gates[kCarry] = feed(gates[kHalfCarry], gates[kPassedCarry], kOr, option);
      return gates[kCarry] >= 0;
    }
    gates[kSum] = feed(gates[kHalfSum], bits_[bit - 1][kCarry], kXor, option);
    if (gates[kSum] < 0) return false;
    const auto [first, second] = wires_[gates[kSum]].inputs;
    gates[kPassedCarry] = reader(first, kAnd);
    return mate(first, gates[kPassedCarry]) == second && connect(gates[kSum], buses_[kZ][bit]);
  }

  const std::vector<Wire>& wires_;
  const std::array<std::vector<int>, 3>& buses_;
  int width_;
  /// By wire and kind of gate: a gate that reads it, or -1.
  std::vector<int> readers_;
  /// The wire that each gate is settled to drive, or -1.
  std::vector<int> partner_;
  std::vector<int> trail_;
  int swaps_ = 0;
  int mostSwaps_ = 0;
  std::vector<std::array<int, kRoleCount>> bits_;
  Repair repair_;
};

}  // namespace

Repair findRepair(const Device& device, const Settings& settings) {
  Matcher matcher(device);
  const int pairs = settings.small(kPairs);
  const bool isOpen = !settings.isGiven(kPairs);
  Budget budget(0);
  const auto search = [&](int mostSwaps, bool tryAnyPair) {
    budget = Budget(kBudgetPerSearch);
    return matcher.search(mostSwaps, tryAnyPair, budget);
  };
  const bool found = matcher.findFirstGates(length(device.gates)) &&
                     (search(pairs, false) || search(pairs, true) ||
                      (isOpen && search(static_cast<int>(kPairs.max), false)));
  // A swap between two bits can also be undone by three that trade the bits' other gates.
  for (bool again = found && isOpen && matcher.swapsFound() != pairs; again;) {
    again = matcher.swapsFound() > 1 && matcher.search(matcher.swapsFound() - 1, false, budget);
  }
  return matcher.takeRepair();
}

}  // namespace puzzlescope::y2024::day24
