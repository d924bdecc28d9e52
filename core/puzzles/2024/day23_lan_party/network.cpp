#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day23 {

void Network::listNeighbours(const std::vector<int>& secondNamed) {
  starts_ = std::vector<int>(size() + 1);
  neighbours_ = std::vector<int>(firstNamed_.size() * 2);
  for (int link = 0; link < linkCount(); ++link) {
    ++starts_[firstNamed_[link]];
    ++starts_[secondNamed[link]];
  }
  for (int computer = 0; computer < size(); ++computer) starts_[computer + 1] += starts_[computer];
  for (int link = linkCount() - 1; link >= 0; --link) {
    neighbours_[--starts_[firstNamed_[link]]] = secondNamed[link];
    neighbours_[--starts_[secondNamed[link]]] = firstNamed_[link];
  }
  seats_ = std::vector<int>(size());
}

void Network::listLaterNeighbours() {
  laterStarts_.push_back(0);
  for (int computer = 0; computer < size(); ++computer) {
    for (const int other : neighbours(computer)) {
      if (degree(other) + (other > computer ? 1 : 0) > degree(computer)) later_.push_back(other);
    }
    laterStarts_.push_back(length(later_));
  }
}

void Network::forEachLinkAmong(std::span<const int> guests, Budget& budget,
                               LinkVisitor visit) const {
  constexpr std::int64_t kStepCost = 4;
  for (int i = 0; i < length(guests); ++i) seats_[guests[i]] = i + 1;
  for (int i = 0; i < length(guests); ++i) {
    const std::span<const int> later = laterNeighbours(guests[i]);
    if (!budget.spend(kStepCost * length(later))) break;
    for (const int other : later) {
      if (seats_[other] > 0) visit(i, seats_[other] - 1);
    }
  }
  for (const int guest : guests) seats_[guest] = 0;
}

int Network::countSuspectTrios(Budget& budget) const {
  int trios = 0;
  for (int host = 0; host < size(); ++host) {
    if (!isSuspect(host)) continue;
    // A trio counts for its first t name only.
    std::vector<int> guests;
    for (const int guest : neighbours(host)) {
      if (guest > host || !isSuspect(guest)) guests.push_back(guest);
    }
    forEachLinkAmong(guests, budget, [&](int, int) { ++trios; });
  }
  return trios;
}

void Network::forEachTrio(Budget& budget, FunctionRef<void(int, int, int)> visit) const {
  for (int first = 0; first < size(); ++first) {
    const std::span<const int> later = laterNeighbours(first);
    forEachLinkAmong(later, budget, [&](int i, int j) {
      budget.spend(kLookupCost);
      visit(first, later[i], later[j]);
    });
  }
}

std::string Network::password(const std::vector<int>& party) const {
  std::string text;
  for (const int i :
       orderWith(length(party), [&](int a, int b) { return names[party[a]] < names[party[b]]; })) {
    append(text, text.empty() ? "{}" : ",{}", names[party[i]]);
  }
  return text;
}

void Network::answer(Job& job) const {
  PartySearch search;
  Budget budget(1'500'000'000);
  const int trios = countSuspectTrios(budget);
  if (budget.isSpent()) {
    job.overBudget(1);
  } else {
    job.answer(1, trios);
  }
  if (!job.wants(2)) return;
  for (int host = 0; host < size() && !search.budget.isSpent(); ++host) {
    search.consider(*this, host, laterNeighbours(host));
  }
  search.report(job, password(search.best));
}

}  // namespace puzzlescope::y2024::day23
