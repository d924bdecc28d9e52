#include "puzzles/2024/day13_claw_contraption/solver.hpp"
#include "support/solving.hpp"

namespace puzzlescope::y2024::day13 {
namespace {

constexpr Subject kDay{2024, 13};

std::string describe(const Machine& m) {
  return format("Button A: X+{}, Y+{}\nButton B: X+{}, Y+{}\nPrize: X={}, Y={}\n\n", m.a.x, m.a.y,
                m.b.x, m.b.y, m.prize.x, m.prize.y);
}

/// Tries every count of A.
std::int64_t cheapest(const Machine& m, std::int64_t offset, std::int64_t limit) {
  std::int64_t best = -1;
  for (std::int64_t a = 0; a <= limit; ++a) {
    const Move rest{m.prize.x + offset - a * m.a.x, m.prize.y + offset - a * m.a.y};
    if (rest.x < 0 || rest.y < 0) break;
    const std::int64_t b = (rest.x + rest.y) / std::max<std::int64_t>(m.b.x + m.b.y, 1);
    const bool wins = b <= limit && b * m.b.x == rest.x && b * m.b.y == rest.y;
    if (wins && (best < 0 || 3 * a + b < best)) best = 3 * a + b;
  }
  return std::max<std::int64_t>(best, 0);
}

Machine randomMachine(Random& random, bool usual, int offset) {
  const auto step = [&] { return usual ? random.between(10, 30) : random.below(7); };
  Machine m{{step(), step()}, {step(), step()}, {}};
  if (random.percent(usual ? 1 : 40)) m.a.y = m.a.x, m.b.y = m.b.x;
  const int a = random.between(-3, 40);
  const int b = random.between(-3, 40);
  const int shift = random.percent(50) ? offset : random.below(2);
  m.prize = {std::abs(a * m.a.x + b * m.b.x - shift), std::abs(a * m.a.y + b * m.b.y - shift)};
  return m;
}

TEST(Y2024Day13, MatchesTheOracleOnRandomMachines) {
  for (int seed = 0; seed < 300; ++seed) {
    Random random(seed);
    const int limit = random.below(45);
    const int offset = random.below(60);
    std::string text;
    std::array<std::int64_t, 2> tokens{};
    for (int left = random.between(1, seed % 2 == 0 ? 200 : 10); left > 0; --left) {
      const Machine machine = randomMachine(random, seed % 2 == 0, offset);
      text += describe(machine);
      tokens[0] += cheapest(machine, 0, limit);
      tokens[1] += cheapest(machine, offset, 1000);
    }
    const std::string settings = format("limit={} offset={}", limit, offset);
    ASSERT_EQ(kDay.solve(text, settings), answers(tokens[0], tokens[1])) << settings << "\n"
                                                                         << text;
    if (seed < 60 && seed % 2 == 1) ASSERT_TRUE(kDay.tellsStory(text, settings)) << text;
  }
}

TEST(Y2024Day13, TheVectorPathAgreesWithExactArithmeticOnFarPrizes) {
  const std::string spaced = kDay.sample(1);
  // Without their blank lines, no machine has the usual form.
  std::string packed = spaced;
  for (std::size_t at = 0; (at = packed.find("\n\n", at)) != std::string::npos;)
    packed.erase(at, 1);
  for (const char* settings : {"", "offset=30000000000000", "offset=1000000000000000000"}) {
    EXPECT_EQ(kDay.solve(spaced, settings), kDay.solve(packed, settings));
  }
}

TEST(Y2024Day13, SumsPast64Bits) {
  const std::string machine = describe({{1, 0}, {0, 1}, {kFarthest, kFarthest}});
  EXPECT_EQ(kDay.solve(machine + machine + machine, "offset=1000000000000000000"),
            answers(0, "24000000000000000000"));
}

TEST(Y2024Day13, RefusesADamagedByteAnywhere) {
  const std::string machine = describe({{12, 34}, {56, 78}, {901, 2345}});
  for (std::size_t i = 0; i < machine.size(); ++i) {
    std::string text = machine + machine;
    text[i] = '/';
    EXPECT_NE(kDay.error(text), "") << i;
  }
  EXPECT_TRUE(kDay.error("Button A: X-1, Y+2\n").starts_with("1:12: expected"));
}

TEST(Y2024Day13, RecognisesItsSlips) {
  EXPECT_TRUE(kDay.blames(describe({{2, 0}, {0, 2}, {5, 7}}), 1, "9", "drops its remainder"));
  EXPECT_TRUE(kDay.blames(describe({{2, 0}, {0, 2}, {4, 7}}), 1, "9", "Only one count"));
  EXPECT_TRUE(kDay.blames(describe({{2, 0}, {0, 2}, {5, 6}}), 1, "9", "Only one count"));
  EXPECT_TRUE(kDay.blames(describe({{4, 1}, {1, 3}, {19, 2}}), 1, "14", "Negative presses"));
  const std::string square = describe({{1, 0}, {0, 1}, {2, 5}});
  EXPECT_TRUE(kDay.blames(square, 2, "0", "limit on presses"));
  EXPECT_TRUE(kDay.blames(square, 2, "400000000000011", "zero too many"));
  EXPECT_TRUE(kDay.blames(square, 1, "17", "swapped"));
  EXPECT_TRUE(kDay.blames(describe({{2, 2}, {1, 1}, {5, 5}}), 1, "0", "Parallel"));
}

}  // namespace
}  // namespace puzzlescope::y2024::day13
