#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "math/key_index.hpp"
#include "math/lists.hpp"
#include "puzzle/budget.hpp"

namespace puzzlescope::y2024::day05 {

enum { kCheckChapter, kLessonChapter, kSortChapter };
inline constexpr int kUpdateTable = 0;

/// What the rules make of one update.
struct Review {
  enum Middle { kKnown, kEvenLength, kAmbiguous, kCyclic };

  int brokenRules = 0;
  /// The first rule broken, as pages.
  int mustLead = 0;
  int mustFollow = 0;
  Middle status = kKnown;
  /// Of the update once it is in order, or 0 when that is not known.
  int middle = 0;
  /// The pages in an order that obeys the rules, or as given when there is none.
  std::vector<int> sorted;

  int part() const { return brokenRules == 0 ? 1 : 2; }
};

/// Any rules and updates: pages of any size, pairs with no rule, even cycles.
class PrintQueue {
 public:
  explicit PrintQueue(std::string_view text);

  int ruleCount() const { return rules_.size(); }
  int updateCount() const { return length(updateStarts_) - 1; }
  std::span<const int> update(int index) const {
    return {pages_.data() + updateStarts_[index], pages_.data() + updateStarts_[index + 1]};
  }
  bool mustPrecede(int page, int other) const;
  Review review(int index);
  void answer(Job& job);

  /// Rules looked at by `review`, which still finishes the update in hand.
  Budget budget{400'000'000};

 private:
  int numberOf(int page);
  void addRule(int page, int later);
  void gatherRules(std::span<const int> pages);
  bool isPinned(const std::vector<int>& order, int rank) const;

  NumberIndex pageNumbers_;
  NumberIndex rules_;
  /// By page number: its rules, as a list chained through `nextRule_`, and how many they are.
  std::vector<int> firstRule_, ruleCounts_;
  /// By rule.
  std::vector<int> nextRule_, laterPage_;
  /// By page number: where in `pages_` it was last met.
  std::vector<int> lastPlace_;
  std::vector<int> pages_, updateStarts_;
  /// For the update in hand: the positions that each position must precede.
  std::vector<int> followers_, followerStarts_;
};

}  // namespace puzzlescope::y2024::day05
