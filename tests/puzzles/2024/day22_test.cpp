#include <map>
#include <set>

#include "puzzles/2024/day22_monkey_market/solver.hpp"
#include "support/solving.hpp"

namespace puzzlescope::y2024::day22 {
namespace {

constexpr Subject kDay{2024, 22};

enum class Sale { kFirst, kEvery, kDearest };
using Changes = std::array<int, 4>;

struct Market {
  std::int64_t lastSecrets = 0;
  std::map<Changes, int> bananas;
  int most = 0;
};

Market oracle(const std::vector<std::int64_t>& secrets, int rounds, Sale sale = Sale::kFirst) {
  Market market;
  for (std::uint64_t secret : secrets) {
    std::map<Changes, int> paid;
    Changes changes{};
    for (int round = 1; round <= rounds; ++round) {
      const auto before = static_cast<int>(secret % 10);
      secret = (secret ^ secret * 64) % 16'777'216;
      secret = (secret ^ secret / 32) % 16'777'216;
      secret = (secret ^ secret * 2048) % 16'777'216;
      const auto price = static_cast<int>(secret % 10);
      changes = {changes[1], changes[2], changes[3], price - before};
      if (round < 4) continue;
      if (sale == Sale::kFirst) paid.emplace(changes, price);
      if (sale == Sale::kEvery) paid[changes] += price;
      if (sale == Sale::kDearest) paid[changes] = std::max(paid[changes], price);
    }
    market.lastSecrets += static_cast<std::int64_t>(secret);
    for (const auto& [key, price] : paid)
      market.most = std::max(market.most, market.bananas[key] += price);
  }
  return market;
}

std::string describe(const std::vector<std::int64_t>& secrets) {
  Text text;
  for (const std::int64_t secret : secrets) text("{}\n", secret);
  return text;
}

TEST(Y2024Day22, MatchesTheOracleOnEverySignal) {
  constexpr std::array kEdges{4, 5, 7, 8, 254, 255, 256, 257, 2000, 2047, 2048};
  for (int seed = 0; seed < 60; ++seed) {
    Random random(seed);
    const int rounds = seed < length(kEdges) ? kEdges[seed] : random.between(4, 600);
    std::vector<std::int64_t> secrets(random.between(1, 8));
    for (std::int64_t& secret : secrets)
      secret = static_cast<std::int64_t>(random.next() >> random.between(1, 63));
    const Market market = oracle(secrets, rounds);
    std::vector<std::uint32_t> expected(kSignals);
    for (const auto& [c, total] : market.bananas)
      expected[signalOf(c[0], c[1], c[2], c[3])] = total;
    ASSERT_TRUE(tally(secrets, rounds) == expected) << seed;
    const std::string settings = format("rounds={}", rounds);
    ASSERT_EQ(kDay.solve(describe(secrets), settings), answers(market.lastSecrets, market.most));
    if (seed < 3) ASSERT_TRUE(kDay.tellsStory(describe(secrets), settings));
  }
}

TEST(Y2024Day22, NumbersEverySignalApart) {
  std::set<Signal> signals;
  for (int prices = 0; prices < 100'000; ++prices) {
    const auto change = [&](int place) { return prices / place / 10 % 10 - prices / place % 10; };
    signals.insert(signalOf(change(1), change(10), change(100), change(1000)));
  }
  // Runs of five prices, less those that are another run raised by 1.
  EXPECT_EQ(signals.size(), 100'000 - 9 * 9 * 9 * 9 * 9);
}

TEST(Y2024Day22, TotalsPast16Bits) {
  ASSERT_EQ(oracle({77}, 60).most, 9);
  EXPECT_EQ(kDay.solve(describe(std::vector<std::int64_t>(15'000, 77)), "rounds=60")[1], "135000");
}

TEST(Y2024Day22, NeedsFourChanges) {
  EXPECT_EQ(kDay.solve("77\n", "rounds=3"), answers(oracle({77}, 3).lastSecrets, "none"));
  EXPECT_TRUE(kDay.tellsStory("77\n", "rounds=3"));
}

TEST(Y2024Day22, RefusesWhatIsNotANumber) {
  EXPECT_TRUE(kDay.error("12\n-3\n").starts_with("2:1: expected"));
  EXPECT_TRUE(kDay.error("12 3\n").starts_with("1:3: expected"));
}

TEST(Y2024Day22, RecognisesItsSlips) {
  const std::vector<std::int64_t> secrets{11, 22, 33, 44, 55, 66};
  const std::string text = describe(secrets);
  EXPECT_TRUE(kDay.blames(text, 1, format("{}", oracle(secrets, 1999).lastSecrets), "off by one"));
  const auto most = [&](Sale sale) { return format("{}", oracle(secrets, 9000, sale).most); };
  EXPECT_TRUE(kDay.blames(text, 2, most(Sale::kEvery), "Every showing", "rounds=9000"));
  EXPECT_TRUE(kDay.blames(text, 2, most(Sale::kDearest), "best price", "rounds=9000"));
  EXPECT_TRUE(kDay.blames("77\n", 2, "0", "off by one", "rounds=4"));
}

}  // namespace
}  // namespace puzzlescope::y2024::day22
