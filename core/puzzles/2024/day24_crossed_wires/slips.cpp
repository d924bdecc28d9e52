#include "puzzle/slips.hpp"

#include <algorithm>

#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "repair.hpp"

namespace puzzlescope::y2024::day24 {
namespace {

void addNumberSlips(const Device& device, Slips& slips) {
  const std::vector<Wire>& wires = device.wiring.wires;
  const std::vector<int> values = simulate(wires);
  std::vector<int> bus = device.buses[kZ];

  std::vector<int> hasty(wires.size());
  for (int wire = 0; wire < length(wires); ++wire) hasty[wire] = wires[wire].gate == kOne ? 1 : 0;
  int firstWrong = -1;
  int topRow = -1;
  for (int row = 0; row < length(device.gates); ++row) {
    const int wire = device.gates[row];
    const auto [first, second] = wires[wire].inputs;
    hasty[wire] = gateOutput(wires[wire].gate, hasty[first], hasty[second]);
    if (firstWrong < 0 && hasty[wire] != values[wire]) firstWrong = row;
    if (wire == bus.back()) topRow = row;
  }
  slips
      .add(
          "The gates run once, as listed, with 0 for a wire not yet set. A gate must wait for "
          "both its inputs.",
          readBus(bus, hasty))
      .atRow(kGateTable, firstWrong);
  slips
      .add("The highest z wire is left out. An adder has one more z wire than x wires.",
           readBus({bus.data(), bus.size() - 1}, values))
      .atRow(kGateTable, topRow);
  std::reverse(bus.begin(), bus.end());
  slips.add("The bits are read backwards. z00 is the least significant.", readBus(bus, values))
      .atRow(kGateTable, topRow);
}

void addSwapSlips(const Device& device, const Repair& repair, Slips& slips) {
  slips
      .add("The right wires, in the order found. Sort all the names together.",
           joinNames(device, repair.swapped, false))
      .atRow(kBitTable, repair.swapBits[0]);
  const int last = length(repair.bits) - 1;
  // Each subset of the three sound wires that break the pattern of the middle bits.
  const std::array ends{repair.bits[0][kSum], repair.bits[0][kCarry], repair.bits[last][kCarry]};
  for (int subset = 1; subset < 8; ++subset) {
    std::vector<int> blamed = repair.swapped;
    for (int end = 0; end < 3; ++end) {
      if ((subset >> end & 1) != 0) blamed.push_back(ends[end]);
    }
    slips
        .add(
            "An end of the adder is blamed too. Bit 0 has no carry in, and the last z wire is a "
            "carry, so both rightly look different.",
            joinNames(device, blamed, true))
        .atRow(kBitTable, subset < 4 ? 0 : last);
  }
}

}  // namespace

void findSlips(const Job& job, int part, Slips& slips) {
  const Device device = parse(job.text);
  if (part == 1) {
    addNumberSlips(device, slips);
  } else {
    addSwapSlips(device, findRepair(device, job.settings), slips);
  }
}

}  // namespace puzzlescope::y2024::day24
