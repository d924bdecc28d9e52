#include "puzzle/slips.hpp"

#include "solver.hpp"

namespace puzzlescope::y2024::day22 {
namespace {

void addMost(const char* description, const std::vector<std::uint32_t>& bananas, Slips& slips) {
  slips.add(description, bananas[findBest(bananas)]).atRow(kSignalTable, 0);
}

void addRepeatedSales(Secrets secrets, int rounds, Slips& slips) {
  std::vector<std::uint32_t> every(kSignals);
  std::vector<std::uint32_t> dearest(kSignals);
  // The buyer's number, above its best price so far.
  std::vector<std::uint32_t> offers(kSignals);
  std::uint32_t stamp = 0;
  for (const std::int64_t secret : secrets) {
    stamp += 16;
    for (Buyer buyer(secret); buyer.round < rounds;) {
      buyer.advance();
      const int signal = buyer.signal();
      if (signal < 0) continue;
      every[signal] += buyer.price;
      const std::uint32_t before = std::max(offers[signal], stamp);
      offers[signal] = std::max(before, stamp + buyer.price);
      dearest[signal] += offers[signal] - before;
    }
  }
  addMost("Every showing of a signal sells. A buyer buys only at the first.", every, slips);
  addMost("A buyer's best price for a signal is taken. The first one sells.", dearest, slips);
}

}  // namespace

void findSlips(const Job& job, int part, Slips& slips) {
  const std::vector<std::int64_t> secrets = parse(job.text);
  const int rounds = job.settings.small(kRounds);
  const char* const offByOne = "The rounds are off by one. The secret in the input is round 0.";
  if (part == 1) {
    for (const int error : {-1, 1}) {
      slips.add(offByOne, Jump(rounds + error).sum(secrets)).atRow(kBuyerTable, 0);
    }
  } else if (isQuickToTally(secrets, rounds)) {
    addRepeatedSales(secrets, rounds, slips);
    addMost(offByOne, tally(secrets, rounds - 1), slips);
  }
}

}  // namespace puzzlescope::y2024::day22
