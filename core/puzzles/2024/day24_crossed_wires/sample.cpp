#include "puzzle/sample.hpp"

#include <utility>

#include "math/lists.hpp"
#include "repair.hpp"

namespace puzzlescope::y2024::day24 {

void writeSample(Sample& sample) {
  Random& random = sample.random;
  const int width = 45 * sample.scale;
  const int letters = sample.scale < 20 ? 3 : 4;
  const std::vector<int> codes =
      random.permutation(letters == 3 ? 20 * 20 * 20 : 20 * 20 * 20 * 20);
  // Gates and their wires are numbered by bit and role. Bit 0's half adder gives its sum and carry.
  const auto writeWire = [&](int wire) {
    if (wire % kRoleCount == kSum || wire == width * kRoleCount - 1) {
      sample.write("z{2}", (wire + 1) / kRoleCount);
      return;
    }
    for (int code = codes[wire], left = letters; left > 0; --left, code /= 20) {
      sample.write("{}", "bcdfghjkmnpqrstvwaeo"[code % 20]);
    }
  };
  for (const char bus : {'x', 'y'}) {
    for (int bit = 0; bit < width; ++bit) sample.write("{}{2}: {}\n", bus, bit, random.below(2));
  }
  std::vector<int> outputs(static_cast<std::size_t>(width) * kRoleCount);
  for (int gate = 0; gate < length(outputs); ++gate) outputs[gate] = gate;
  constexpr std::array<std::array<int, 2>, 4> kCrossings{
      {{kHalfSum, kHalfCarry}, {kSum, kHalfCarry}, {kSum, kPassedCarry}, {kSum, kCarry}}};
  int quarter = 0;
  for (const int crossing : random.permutation(4)) {
    const int first = (quarter++ * (width / 4) + random.between(2, width / 4 - 1)) * kRoleCount;
    std::swap(outputs[first + kCrossings[crossing][0]], outputs[first + kCrossings[crossing][1]]);
  }
  sample.write("\n");
  for (const int gate : random.permutation(length(outputs))) {
    const int bit = gate / kRoleCount;
    const int role = gate % kRoleCount;
    if (bit == 0 && role != kSum && role != kCarry) continue;
    const char* const kind = role == kCarry && bit > 0          ? "OR"
                             : role == kHalfSum || role == kSum ? "XOR"
                                                                : "AND";
    const int flip = random.below(2);
    if (bit == 0 || role < kSum) {
      sample.write("{}{2} {} {}{2}", "xy"[flip], bit, kind, "yx"[flip], bit);
    } else {
      const int base = bit * kRoleCount;
      const auto inputs = role == kCarry ? std::array{base + kHalfCarry, base + kPassedCarry}
                                         : std::array{base + kHalfSum, base - 1};
      writeWire(inputs[flip]);
      sample.write(" {} ", kind);
      writeWire(inputs[1 - flip]);
    }
    sample.write(" -> ");
    writeWire(outputs[gate]);
    sample.write("\n");
  }
}

}  // namespace puzzlescope::y2024::day24
