#include <algorithm>
#include <map>
#include <vector>

#include "support/solving.hpp"

namespace puzzlescope::y2024::day24 {
namespace {

constexpr Subject kDay{2024, 24};

struct PlainGate {
  std::string first, kind, second, output;
};
using Gates = std::vector<PlainGate>;

Gates adder(int width) {
  Gates gates{{"x00", "XOR", "y00", "z00"}, {"x00", "AND", "y00", width == 1 ? "z01" : "c00"}};
  for (int bit = 1; bit < width; ++bit) {
    const auto at = [&](char letter, int shift = 0) {
      return format("{}{2}", letter, bit + shift);
    };
    gates.push_back({at('x'), "XOR", at('y'), at('p')});
    gates.push_back({at('y'), "AND", at('x'), at('g')});
    gates.push_back({at('p'), "XOR", at('c', -1), at('z')});
    gates.push_back({at('c', -1), "AND", at('p'), at('t')});
    gates.push_back({at('g'), "OR", at('t'), bit + 1 == width ? at('z', 1) : at('c')});
  }
  return gates;
}

std::string input(const Gates& gates, int width, int x, int y) {
  Text text;
  for (int bit = 0; bit < width; ++bit) {
    text("x{2}: {}\ny{2}: {}\n", bit, x >> bit & 1, bit, y >> bit & 1);
  }
  text("\n");
  for (const auto& [first, kind, second, output] : gates) {
    text("{} {} {} -> {}\n", first, kind, second, output);
  }
  return text;
}

/// Sweeps the gates until nothing changes.
std::string oracle(const Gates& gates, int width, int x, int y) {
  std::map<std::string, int> values;
  for (int bit = 0; bit < width; ++bit) {
    values[format("x{2}", bit)] = x >> bit & 1;
    values[format("y{2}", bit)] = y >> bit & 1;
  }
  for (std::size_t known = 0; known != values.size();) {
    known = values.size();
    for (const auto& [first, kind, second, output] : gates) {
      if (!values.contains(first) || !values.contains(second)) continue;
      const int ones = values[first] + values[second];
      values[output] = (kind == "AND" ? ones == 2 : (kind == "OR" ? ones > 0 : ones == 1)) ? 1 : 0;
    }
  }
  int z = 0;
  for (int bit = 0; bit <= width; ++bit) {
    if (!values.contains(format("z{2}", bit))) return "none";
    z |= values[format("z{2}", bit)] << bit;
  }
  return format("{}", z);
}

/// Whether some pairing of these gates' outputs makes the circuit add.
bool canPairUp(Gates& gates, std::vector<int> blamed, int width) {
  if (blamed.empty()) {
    for (int trial = 0; trial < 16; ++trial) {
      Random random(trial);
      const int x = random.below(1 << width);
      const int y = random.below(1 << width);
      if (oracle(gates, width, x, y) != format("{}", x + y)) return false;
    }
    return true;
  }
  const int last = blamed.back();
  blamed.pop_back();
  return std::ranges::any_of(blamed, [&](int other) {
    std::vector<int> rest = blamed;
    std::erase(rest, other);
    std::swap(gates[last].output, gates[other].output);
    const bool adds = canPairUp(gates, rest, width);
    std::swap(gates[last].output, gates[other].output);
    return adds;
  });
}

TEST(Y2024Day24, RepairsAddersWithAnyOutputsSwapped) {
  for (int seed = 0; seed < 150; ++seed) {
    Random random(seed);
    const int width = random.between(1, 6);
    const Gates sound = adder(width);
    Gates gates;
    for (const int gate : random.permutation(length(sound))) gates.push_back(sound[gate]);
    const int pairs = std::min(random.between(0, 4), length(gates) / 2);
    for (int gate = 0; gate < 2 * pairs; gate += 2) {
      std::swap(gates[gate].output, gates[gate + 1].output);
    }
    const int x = random.below(1 << width);
    const int y = random.below(1 << width);
    const std::string text = input(gates, width, x, y);
    const Answers found = kDay.solve(text);
    ASSERT_EQ(found[0], oracle(gates, width, x, y)) << text;
    ASSERT_NE(found[1], "undecided") << text;
    std::vector<int> blamed;
    for (int gate = 0; gate < length(gates); ++gate) {
      if (found[1].find(gates[gate].output) != std::string::npos) blamed.push_back(gate);
    }
    ASSERT_LE(length(blamed), pairs == 0 ? 0 : 8) << text;
    ASSERT_TRUE(canPairUp(gates, blamed, width)) << text;
    if (seed < 30) ASSERT_TRUE(kDay.tellsStory(text)) << text;
  }
}

TEST(Y2024Day24, RunsCircuitsThatAreNoAdders) {
  for (int seed = 0; seed < 200; ++seed) {
    Random random(seed);
    Gates gates = adder(3);
    for (PlainGate& gate : gates) gate.kind = std::array{"AND", "OR", "XOR"}[random.below(3)];
    gates[random.below(length(gates))].first = gates[random.below(length(gates))].output;
    gates[0].kind = "OR";
    const std::string text = input(gates, 3, seed % 8, seed / 8 % 8);
    ASSERT_EQ(kDay.solve(text), answers(oracle(gates, 3, seed % 8, seed / 8 % 8), "undecided"));
    if (seed < 20) ASSERT_TRUE(kDay.tellsStory(text)) << text;
  }
}

TEST(Y2024Day24, FindsMoreSwapsThanExpectedUnlessTheNumberIsGiven) {
  Gates gates = adder(6);
  for (int gate = 2; gate < 27; gate += 5) std::swap(gates[gate].output, gates[gate + 1].output);
  const std::string text = input(gates, 6, 0, 0);
  EXPECT_EQ(kDay.solve(text)[1], "g01,g02,g03,g04,g05,p01,p02,p03,p04,p05");
  EXPECT_EQ(kDay.solve(text, "pairs=4")[1], "undecided");
  EXPECT_EQ(kDay.solve(text, "pairs=6")[1], "undecided");
}

TEST(Y2024Day24, ReadsLongNamesAndWideNumbers) {
  EXPECT_EQ(kDay.solve("always_on_1: 1\nalways_on_2: 0\n\nalways_on_1 OR always_on_2 -> z130\n")[0],
            "1361129467683753853853498429727072845824");
}

TEST(Y2024Day24, RefusesBadCircuits) {
  EXPECT_EQ(kDay.error("a: 1\n\na OR a -> a\n"), "3:1: wire a already has a source");
  EXPECT_TRUE(kDay.error("a: 2\n").starts_with("1:4: expected 0 or 1"));
  EXPECT_TRUE(kDay.error("a: 1\n\na NOR a -> b\n").starts_with("3:3: expected AND, OR or XOR"));
}

TEST(Y2024Day24, RecognisesItsSlips) {
  const std::string late = "a: 1\n\nb OR b -> z01\na OR a -> b\na OR a -> z00\n";
  EXPECT_TRUE(kDay.blames(late, 1, "1", "must wait"));
  EXPECT_TRUE(kDay.blames(input(adder(2), 2, 3, 3), 1, "3", "backwards"));
  EXPECT_TRUE(kDay.blames(input(adder(2), 2, 3, 3), 1, "2", "highest z"));
  Gates gates = adder(3);
  std::swap(gates[2].output, gates[3].output);
  std::swap(gates[7].output, gates[8].output);
  EXPECT_TRUE(kDay.blames(input(gates, 3, 0, 0), 2, "g01,p01,g02,p02", "Sort"));
  EXPECT_TRUE(kDay.blames(input(gates, 3, 0, 0), 2, "g01,g02,p01,p02,z03", "An end"));
}

TEST(Y2024Day24, UndoesOneSwapBetweenBitsWithOneSwap) {
  Gates gates = adder(5);
  std::swap(gates[2].output, gates[12].output);
  EXPECT_EQ(kDay.solve(input(gates, 5, 0, 0))[1], "p01,p03");
}

}  // namespace
}  // namespace puzzlescope::y2024::day24
