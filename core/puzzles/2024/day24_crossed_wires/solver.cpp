// Part 1 settles each wire after its inputs. Part 2 is in repair.cpp.

#include "solver.hpp"

#include <algorithm>

#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "repair.hpp"

namespace puzzlescope::y2024::day24 {
namespace {

constexpr int kHighestBit = 9999;

void findBuses(Device& device) {
#pragma GCC unroll 1
  for (auto& bus : device.buses) bus.reserve(64);
  for (int wire = 0; wire < length(device.wiring.wires); ++wire) {
    const std::string_view name = device.wiring.wires[wire].name;
    if (name[0] < 'x' || name.size() == 1) continue;
    int bit = 0;
    std::size_t end = 1;
    for (; isDigit(name.data()[end]); ++end) {
      bit = std::min(bit * 10 + (name[end] - '0'), kHighestBit + 1);
    }
    if (end != name.size()) continue;
    if (bit > kHighestBit) fail(name.data(), "bits are numbered up to {}", kHighestBit);
    std::vector<int>& bus = device.buses[name[0] - 'x'];
    while (length(bus) <= bit) bus.push_back(-1);
    if (bus[bit] >= 0) fail(name.data(), "another wire already stands for this bit");
    bus[bit] = wire;
  }
}

Gate readGate(Scanner& scanner) {
  if (scanner.accept(" XOR ")) return kXor;
  if (scanner.accept(" AND ")) return kAnd;
  if (scanner.accept(" OR ")) return kOr;
  scanner.skipSpaces();
  failExpecting(scanner.position(), "AND, OR or XOR");
}

void reportNumber(const Device& device, Job& job) {
  const std::vector<Wire>& wires = device.wiring.wires;
  const std::vector<int> values = simulate(wires);
  for (const int wire : device.buses[kZ]) {
    if (wire < 0 || values[wire] != kNoSignal) continue;
    job.none(1, "{}", explainNoSignal(wires, wire));
    return;
  }
  if (device.buses[kZ].empty()) {
    job.none(1, "No wire is named z00, z01 and so on.");
  } else {
    job.answer(1, readBus(device.buses[kZ], values));
  }
}

void reportSwaps(const Device& device, Job& job) {
  const Repair repair = findRepair(device, job.settings);
  const int pairs = length(repair.swapped) / 2;
  if (repair.bits.empty()) {
    job.undecided(2, "No swaps were found that make these gates a ripple-carry adder.");
  } else if (pairs == 0) {
    job.none(2, "The circuit already adds, so nothing is swapped.");
  } else if (pairs != job.settings[kPairs] && job.settings.isGiven(kPairs)) {
    job.undecided(2, "{} swap{|s} already make{s|} the circuit add, which leaves the rest open.",
                  pairs);
  } else {
    if (pairs != job.settings[kPairs]) job.settings.guess(kPairs, pairs);
    job.answer(2, joinNames(device, repair.swapped, true));
  }
}

}  // namespace

Device parse(std::string_view text) {
  Scanner scanner(text);
  Device device;
  Wiring& wiring = device.wiring;
  do {
    const char* const line = scanner.position();
    const int wire = wiring.read(scanner);
    scanner.expect(": ");
    const bool isOne = scanner.peek() == '1';
    if (!scanner.accept(isOne ? '1' : '0')) failExpecting(scanner.position(), "0 or 1");
    wiring.drive(wire, isOne ? kOne : kZero, -1, -1, line);
    scanner.expect('\n');
    if (scanner.atEnd()) failExpecting(scanner.position(), "a blank line and the gates");
  } while (!scanner.accept('\n'));
  device.gates.reserve(256);
  while (!scanner.atEnd()) {
    const char* const line = scanner.position();
    const int first = wiring.read(scanner);
    const Gate gate = readGate(scanner);
    const int second = wiring.read(scanner);
    scanner.expect(" -> ");
    const int output = wiring.read(scanner);
    wiring.drive(output, gate, first, second, line);
    device.gates.push_back(output);
    scanner.expect('\n');
  }
  findBuses(device);
  return device;
}

[[gnu::noinline]] std::vector<int> simulate(std::span<const Wire> wires) {
  std::vector<int> values(wires.size(), kNoSignal);
  for (const int wire : settlingOrder(wires)) {
    const auto [first, second] = wires[wire].inputs;
    const int gate = wires[wire].gate;
    values[wire] = first < 0 ? gate - kZero : gateOutput(gate, values[first], values[second]);
  }
  return values;
}

[[gnu::noinline]] std::string readBus(std::span<const int> bus, std::span<const int> values) {
  constexpr int kLimb = 1'000'000'000;
  std::vector<int> limbs(1);
  for (int bit = length(bus) - 1; bit >= 0; --bit) {
    int carry = bus[bit] < 0 ? 0 : values[bus[bit]];
#pragma GCC unroll 1
    for (int& limb : limbs) {
      limb = limb * 2 + carry;
      carry = limb >= kLimb ? 1 : 0;
      limb -= carry * kLimb;
    }
    if (carry != 0) limbs.push_back(carry);
  }
  std::string text;
  for (int i = length(limbs) - 1; i >= 0; --i) append(text, text.empty() ? "{}" : "{9}", limbs[i]);
  return text;
}

[[gnu::noinline]] std::string joinNames(const Device& device, std::span<const int> wires,
                                        bool sorted) {
  const auto nameAt = [&](int i) { return device.wiring.wires[wires[i]].name; };
  const auto before = [&](int i, int j) { return sorted && nameAt(i) < nameAt(j); };
  std::string text;
  for (const int i : orderWith(length(wires), before)) {
    append(text, text.empty() ? "{}" : ",{}", nameAt(i));
  }
  return text;
}

void solve(Job& job) {
  const Device device = parse(job.text);
  reportNumber(device, job);
  if (job.wants(2)) reportSwaps(device, job);
}

}  // namespace puzzlescope::y2024::day24
