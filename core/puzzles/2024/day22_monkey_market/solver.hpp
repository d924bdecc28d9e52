#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "puzzle/job.hpp"

namespace puzzlescope::y2024::day22 {

inline constexpr Setting kRounds{
    .key = "rounds", .label = "New secrets a buyer", .fallback = 2000, .min = 1, .max = 100'000};

inline constexpr int kSecretBits = 24;
inline constexpr std::uint32_t kSecretMask = (1U << kSecretBits) - 1;

/// The story's tables, which slips point at.
enum { kBuyerTable, kSignalTable, kFirstBuyerTable };

using Secrets = std::span<const std::int64_t>;

std::vector<std::int64_t> parse(std::string_view text);

/// One round, for a number or a vector of them.
template <class Secret>
constexpr Secret evolve(Secret secret, Secret mask) {
  secret = (secret ^ secret << 6) & mask;
  secret = secret ^ secret >> 5;
  return (secret ^ secret << 11) & mask;
}

/// Many rounds at once. Each bit's outcome is found once; a secret's is the XOR of its bits'.
struct Jump {
  explicit Jump(int rounds);

  void extend(int rounds);
  std::uint32_t operator()(std::int64_t secret) const;
  std::int64_t sum(Secrets secrets) const;

  std::array<std::uint32_t, kSecretBits> ofBit{};
};

/// Four price changes as a 16-bit number. Only 40,951 runs of four can happen, and with these
/// weights no two of them share a number.
using Signal = std::uint16_t;
inline constexpr int kSignals = 1 << 16;
inline constexpr int kChangeWeight = 29;
inline constexpr int kPairWeight = 10'184;

constexpr Signal signalOf(int first, int second, int third, int fourth) {
  return (first * kChangeWeight + second) * kPairWeight + third * kChangeWeight + fourth;
}

/// The bananas that each signal earns. Empty when that is past the work budget.
std::vector<std::uint32_t> tally(Secrets secrets, int rounds, const Job* job = nullptr);

/// Whether a tally takes little enough time to repeat for each scene or slip.
inline bool isQuickToTally(Secrets secrets, int rounds) {
  return std::uint64_t{secrets.size()} * (rounds + 256) <= 60'000'000;
}

/// The first signal that earns most.
int findBest(const std::vector<std::uint32_t>& bananas);

/// One buyer, a round at a time.
struct Buyer {
  explicit Buyer(std::int64_t first)
      : secret(static_cast<std::uint32_t>(first)), price(static_cast<int>(first % 10)) {}

  void advance() {
    secret = evolve(secret, kSecretMask);
    const auto next = static_cast<int>(secret % 10);
    changes = {changes[1], changes[2], changes[3], next - price};
    price = next;
    ++round;
  }

  /// The last four changes, or -1 before there are four.
  int signal() const {
    return round < 4 ? -1 : signalOf(changes[0], changes[1], changes[2], changes[3]);
  }

  std::uint32_t secret;
  int price;
  int round = 0;
  std::array<int, 4> changes{};
};

}  // namespace puzzlescope::y2024::day22
