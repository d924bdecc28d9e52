#include "text/wiring.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "math/lists.hpp"

namespace puzzlescope {
namespace {

constexpr int kFirstSlots = 2048;
/// Up to this length, equal hashes mean equal names.
constexpr std::size_t kExactLength = 8;
/// Set in the hash of any longer name.
constexpr std::uint64_t kLongName = std::uint64_t{1} << 63;

constexpr auto kIsNameByte = [] {
  constexpr CharSet kNameCharacters{"a-zA-Z0-9_"};
  std::array<bool, 256> table{};
  for (int byte = 0; byte < 128; ++byte) {
    table[byte] = kNameCharacters.contains(static_cast<char>(byte));
  }
  return table;
}();

std::size_t slotOf(std::uint64_t hash, std::size_t slots) {
  return (hash * 0x9E3779B97F4A7C15) >> (64 - std::countr_zero(slots));
}

}  // namespace

std::string_view Wire::lineText() const {
  return line == nullptr ? name : std::string_view(line, std::strchr(line, '\n'));
}

Wiring::Wiring() : slots_(kFirstSlots) {
  wires.reserve(kFirstSlots / 4);
  hashes_.reserve(kFirstSlots / 4);
}

[[gnu::noinline]] int Wiring::read(Scanner& scanner) {
  const char* const at = scanner.position();
  std::uint64_t hash = 0;
  std::size_t size = 0;
  for (; kIsNameByte[static_cast<unsigned char>(at[size])]; ++size) hash = hash * 131 + at[size];
  if (size == 0) failExpecting(at, "the name of a wire");
  scanner.moveTo(at + size);
  const std::string_view name(at, size);
  if (size > kExactLength) hash |= kLongName;
  std::size_t slot = slotOf(hash, slots_.size());
  for (; slots_[slot] != 0; slot = (slot + 1) & (slots_.size() - 1)) {
    const int wire = slots_[slot] - 1;
    if (hashes_[wire] == hash && (size <= kExactLength || wires[wire].name == name)) return wire;
  }
  return add(name, hash, slot);
}

[[gnu::noinline]] int Wiring::add(std::string_view name, std::uint64_t hash, std::size_t slot) {
  wires.push_back({name});
  hashes_.push_back(hash);
  slots_[slot] = length(hashes_);
  if (hashes_.size() * 2 > slots_.size()) grow();
  return length(hashes_) - 1;
}

[[gnu::cold]] void Wiring::grow() {
  slots_ = std::vector<int>(slots_.size() * 2);
  for (int wire = 0; wire < length(hashes_); ++wire) {
    std::size_t slot = slotOf(hashes_[wire], slots_.size());
    while (slots_[slot] != 0) slot = (slot + 1) & (slots_.size() - 1);
    slots_[slot] = wire + 1;
  }
}

void Wiring::drive(int wire, int gate, int first, int second, const char* line) {
  Wire& driven = wires[wire];
  if (driven.gate != Wire::kUndriven) fail(line, "wire {} already has a source", driven.name);
  driven = {driven.name, gate, {first, second}, line};
}

int Wiring::find(std::string_view name) const {
  for (int wire = 0; wire < length(wires); ++wire) {
    if (wires[wire].name == name) return wire;
  }
  return -1;
}

std::vector<int> settlingOrder(std::span<const Wire> wires) {
  // A wire counts as unsettled while it is on the stack, which is how loops are left out.
  enum Status : std::uint8_t { kUnseen, kUnsettled, kSettled };
  const auto statuses = std::make_unique<Status[]>(wires.size() + 1);
  Status* const status = &statuses[1];
  status[-1] = kSettled;
  const auto stack = scratch<int>(wires.size());
  std::vector<int> order(wires.size());
  int settled = 0;
  for (int root = 0; root < length(wires); ++root) {
    if (status[root] != kUnseen) continue;
    stack[0] = root;
    for (int top = 0; top >= 0;) {
      const int wire = stack[top];
      status[wire] = kUnsettled;
      const auto [first, second] = wires[wire].inputs;
      const int next = status[first] == kUnseen ? first : second;
      if (status[next] == kUnseen) {
        stack[++top] = next;
        continue;
      }
      --top;
      if (status[first] != kSettled || status[second] != kSettled) continue;
      if (wires[wire].gate == Wire::kUndriven) continue;
      status[wire] = kSettled;
      order[settled++] = wire;
    }
  }
  order.resize(settled);
  return order;
}

[[gnu::cold, gnu::noinline]] std::vector<int> findWaves(std::span<const Wire> wires) {
  std::vector<int> waves(wires.size(), -1);
  for (const int wire : settlingOrder(wires)) {
    const auto [first, second] = wires[wire].inputs;
    waves[wire] = first < 0 ? 0 : std::max(waves[first], waves[second]) + 1;
  }
  return waves;
}

[[gnu::cold, gnu::noinline]] std::string explainNoSignal(std::span<const Wire> wires, int wire) {
  const std::vector<int> waves = findWaves(wires);
  int cause = wire;
  // A walk as long as the circuit can only end on a loop.
  for (int left = length(wires); left > 0 && wires[cause].gate != Wire::kUndriven; --left) {
    const auto [first, second] = wires[cause].inputs;
    cause = waves[first] < 0 ? first : second;
  }
  return format("Wire {} never gets a signal, because wire {} {}.", wires[wire].name,
                wires[cause].name,
                wires[cause].gate == Wire::kUndriven ? "has no source" : "is on a loop");
}

}  // namespace puzzlescope
