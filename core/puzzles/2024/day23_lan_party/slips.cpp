#include "puzzle/slips.hpp"

#include "puzzle/job.hpp"
#include "solver.hpp"
#include "text/strings.hpp"

namespace puzzlescope::y2024::day23 {
namespace {

void addTrioSlips(const Network& network, Budget& budget, Slips& slips) {
  static constexpr std::array kDescriptions{
      "A t anywhere in a name counts. The name must start with it.",
      "A trio is counted once for each of its t names. Count it once.",
      "Links are stored one way only. They work both ways."};
  std::array<int, 3> counts{};
  std::array<int, 3> culprits{-1, -1, -1};
  network.forEachTrio(budget, [&](int a, int b, int c) {
    int suspects = 0;
    int holder = -1;
    for (const int computer : {a, b, c}) {
      suspects += network.isSuspect(computer) ? 1 : 0;
      if (network.names[computer].find('t') != std::string_view::npos) holder = computer;
    }
    const int right = suspects > 0 ? 1 : 0;
    const bool runsRound = network.isListed(a, b) == network.isListed(b, c) &&
                           network.isListed(a, b) == network.isListed(c, a);
    const std::array wrong{holder >= 0 ? 1 : 0, suspects, runsRound ? 0 : right};
    for (int slip = 0; slip < 3; ++slip) {
      counts[slip] += wrong[slip];
      if (wrong[slip] != right && culprits[slip] < 0) culprits[slip] = holder;
    }
  });
  for (int slip = 0; slip < 3 && !budget.isSpent(); ++slip) {
    if (culprits[slip] < 0) continue;
    slips.add(kDescriptions[slip], counts[slip]).atRow(kComputerTable, culprits[slip]);
  }
}

void addPartySlips(const Network& network, std::string_view password, Budget& budget,
                   Slips& slips) {
  std::vector<int> largest;
  for (int host = 0; host < network.size(); ++host) {
    std::vector<int> party;
    party.push_back(host);
    for (const int guest : network.neighbours(host)) {
      if (!budget.spend(std::int64_t{Network::kLookupCost} * length(party))) return;
      bool fits = true;
      for (const int member : party) fits = fits && network.areLinked(member, guest);
      if (fits) party.push_back(guest);
    }
    if (party.size() > largest.size()) largest.swap(party);
  }
  const int member = network.names.find(password.substr(0, password.find(',')));
  slips
      .add("Parties are grown greedily. An early guest can shut out a larger party.",
           network.password(largest))
      .atRow(kComputerTable, member);

  slips.add("The names are run together. Commas go between them.", without(password, ","))
      .atRow(kComputerTable, member);
}

}  // namespace

void findSlips(const Job& job, int part, Slips& slips) {
  const Network network(job.text);
  Budget budget(300'000'000);
  if (part == 1) {
    addTrioSlips(network, budget, slips);
  } else {
    addPartySlips(network, job.outcome(2).text, budget, slips);
  }
}

}  // namespace puzzlescope::y2024::day23
