// Colour the candidates so that no two of a colour are linked. A party takes at most one of each
// colour, so the number of colours bounds it (Tomita and Seki's rule).

#include <bit>

#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day23 {

void PartySearch::pushChoices(int depth) {
  std::uint64_t* const uncoloured = spare_.data();
  std::uint64_t* const free = uncoloured + words_;
  int left = 0;
  for (std::size_t word = 0; word < words_; ++word) {
    uncoloured[word] = candidates_[depth * words_ + word];
    left += std::popcount(uncoloured[word]);
  }
  budget.spend(static_cast<std::int64_t>((left + 1) * (words_ + 4)));
  for (int bound = depth + 2; left > 0; ++bound) {
    for (std::size_t word = 0; word < words_; ++word) free[word] = uncoloured[word];
    for (std::size_t word = 0; word < words_; ++word) {
      while (free[word] != 0) {
        const int guest = static_cast<int>(word) * 64 + std::countr_zero(free[word]);
        uncoloured[word] ^= free[word] & -free[word];
        free[word] &= free[word] - 1;
        for (std::size_t rest = word; rest < words_; ++rest) {
          free[rest] &= ~links_[guest * words_ + rest];
        }
        if (bound >= wanted()) choices_.push_back({guest, depth, bound});
        --left;
      }
    }
  }
}

void PartySearch::consider(const Network& network, int host, std::span<const int> guests) {
  consider(host, guests,
           [&](LinkVisitor visit) { network.forEachLinkAmong(guests, budget, visit); });
}

void PartySearch::consider(int host, std::span<const int> guests,
                           FunctionRef<void(LinkVisitor)> forEachLink) {
  const int count = length(guests);
  if (count + 1 < wanted()) return;
  if (!budget.spend(std::int64_t{count} * count / 8)) return;
  words_ = count / 64 + 1;
  links_.assign(count * words_, 0);
  candidates_.assign((count + 1) * words_, 0);
  spare_.assign(2 * words_, 0);
  const auto flip = [&](std::vector<std::uint64_t>& sets, int set, int guest) {
    sets[set * words_ + guest / 64] ^= std::uint64_t{1} << guest % 64;
  };
  for (int guest = 0; guest < count; ++guest) flip(candidates_, 0, guest);
  forEachLink([&](int a, int b) {
    flip(links_, a, b);
    flip(links_, b, a);
  });
  std::vector<int> party(count + 1);
  party[0] = host;
  choices_.clear();
  pushChoices(0);
  while (!choices_.empty() && !budget.isSpent()) {
    const auto [guest, depth, bound] = choices_.back();
    choices_.pop_back();
    if (bound < wanted()) continue;
    party[depth + 1] = guests[guest];
    flip(candidates_, depth, guest);
    std::uint64_t any = 0;
    for (std::size_t word = 0; word < words_; ++word) {
      any |= candidates_[(depth + 1) * words_ + word] =
          candidates_[depth * words_ + word] & links_[guest * words_ + word];
    }
    if (any != 0) {
      pushChoices(depth + 1);
    } else if (depth + 2 >= wanted()) {
      isTied = depth + 2 == length(best);
      if (!isTied) best = std::vector<int>(party.begin(), party.begin() + depth + 2);
    }
  }
}

void PartySearch::report(Job& job, const std::string& password) const {
  if (budget.isSpent()) {
    job.overBudget(2);
  } else if (isTied) {
    job.undecided(2, "More than one party has the largest size, {}.", length(best));
  } else {
    job.answer(2, password);
  }
}

}  // namespace puzzlescope::y2024::day23
