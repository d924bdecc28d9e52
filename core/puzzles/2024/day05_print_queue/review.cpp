// The general method: gather the rules among an update's pages, and sort topologically. The middle
// page is the same in every valid order just when chains of rules tie it to all the other pages.

#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day05 {

void PrintQueue::gatherRules(std::span<const int> pages) {
  const int count = length(pages);
  const int start = static_cast<int>(pages.data() - pages_.data());
  for (int i = 0; i < count; ++i) lastPlace_[numberOf(pages[i])] = start + i;
  followers_.clear();
  followerStarts_.clear();
  for (const int page : pages) {
    followerStarts_.push_back(length(followers_));
    const int number = numberOf(page);
    // Walking a page's rules is quicker than asking about each pair, unless it has far more.
    if (ruleCounts_[number] / 4 > count) {
      budget.spend(std::int64_t{4} * count);
      for (int other = 0; other < count; ++other) {
        if (mustPrecede(page, pages[other])) followers_.push_back(other);
      }
      continue;
    }
    budget.spend(ruleCounts_[number]);
    for (int rule = firstRule_[number]; rule >= 0; rule = nextRule_[rule]) {
      const int other = lastPlace_[laterPage_[rule]] - start;
      if (other >= 0 && other < count) followers_.push_back(other);
    }
  }
  followerStarts_.push_back(length(followers_));
}

/// Whether chains of rules lead to the page at `rank` from all before it, and on to all after it.
bool PrintQueue::isPinned(const std::vector<int>& order, int rank) const {
  enum { kLoose, kLeads, kFollows, kBoth };
  std::vector<int> ties(order.size());
  ties[order[rank]] = kBoth;
  for (int i = rank; i < length(order); ++i) {
    if (ties[order[i]] == kLoose) return false;
    for (int at = followerStarts_[order[i]]; at < followerStarts_[order[i] + 1]; ++at) {
      ties[followers_[at]] = kFollows;
    }
  }
  for (int i = rank - 1; i >= 0; --i) {
    for (int at = followerStarts_[order[i]]; at < followerStarts_[order[i] + 1]; ++at) {
      ties[order[i]] |= ties[followers_[at]] & kLeads;
    }
    if (ties[order[i]] == kLoose) return false;
  }
  return true;
}

Review PrintQueue::review(int index) {
  const std::span<const int> pages = update(index);
  const int count = length(pages);
  gatherRules(pages);
  Review review;
  std::vector<int> waitingFor(count);
  for (int i = 0; i < count; ++i) {
    for (int at = followerStarts_[i]; at < followerStarts_[i + 1]; ++at) {
      const int follower = followers_[at];
      ++waitingFor[follower];
      if (follower > i || review.brokenRules++ > 0) continue;
      review.mustLead = pages[i];
      review.mustFollow = pages[follower];
    }
  }
  std::vector<int> order;
  for (int i = 0; i < count; ++i) {
    if (waitingFor[i] == 0) order.push_back(i);
  }
  for (int done = 0; done < length(order); ++done) {
    for (int at = followerStarts_[order[done]]; at < followerStarts_[order[done] + 1]; ++at) {
      if (--waitingFor[followers_[at]] == 0) order.push_back(followers_[at]);
    }
  }
  const bool moves = review.brokenRules > 0 && length(order) == count;
  for (int i = 0; i < count; ++i) review.sorted.push_back(pages[moves ? order[i] : i]);
  if (length(order) < count) {
    review.status = Review::kCyclic;
  } else if (count % 2 == 0) {
    review.status = Review::kEvenLength;
  } else if (moves && !isPinned(order, count / 2)) {
    review.status = Review::kAmbiguous;
  } else {
    review.middle = review.sorted[count / 2];
  }
  return review;
}

void PrintQueue::answer(Job& job) {
  std::array<std::int64_t, 2> sums{};
  for (int index = 0; index < updateCount() && !budget.isSpent(); ++index) {
    const Review verdict = review(index);
    const int part = verdict.part();
    sums[part - 1] += verdict.middle;
    if (verdict.status == Review::kKnown || job.outcome(part).kind != Outcome::kAbsent) continue;
    if (verdict.status == Review::kCyclic) {
      job.none(part, "The rules for update {} form a cycle, so no order obeys them.", index + 1);
    } else {
      job.undecided(part,
                    verdict.status == Review::kEvenLength
                        ? "Update {} has an even number of pages, so it has no middle one."
                        : "The rules allow update {} more than one middle page.",
                    index + 1);
    }
  }
  for (const int part : {1, 2}) {
    if (job.outcome(part).kind != Outcome::kAbsent) continue;
    if (budget.isSpent()) {
      job.overBudget(part);
    } else {
      job.answer(part, sums[part - 1]);
    }
  }
}

}  // namespace puzzlescope::y2024::day05
