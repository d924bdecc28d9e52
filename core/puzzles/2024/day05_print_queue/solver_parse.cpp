#include "solver.hpp"
#include "text/scanner.hpp"

namespace puzzlescope::y2024::day05 {
namespace {

constexpr int kLargestPage = 999'999'999;

std::uint64_t ruleKey(int page, int later) {
  return static_cast<std::uint64_t>(page) << 32 | static_cast<std::uint64_t>(later);
}

}  // namespace

[[gnu::cold]] PrintQueue::PrintQueue(std::string_view text) {
  Scanner in(text);
  do {
    const int page = in.smallNatural(kLargestPage);
    in.expect('|');
    const int later = in.smallNatural(kLargestPage);
    in.expect('\n');
    if (page != later) addRule(page, later);
    if (in.atEnd()) failExpecting(in.position(), "a blank line and the updates");
  } while (!in.accept('\n'));
  while (in.accept('\n')) continue;
  updateStarts_.push_back(0);
  while (!in.atEnd()) {
    do {
      const char* const start = in.position();
      const int page = in.smallNatural(kLargestPage);
      const int number = numberOf(page);
      if (lastPlace_[number] >= updateStarts_.back()) {
        fail(start, "page {} is in this update twice", page);
      }
      lastPlace_[number] = length(pages_);
      pages_.push_back(page);
    } while (in.accept(','));
    in.expect('\n');
    updateStarts_.push_back(length(pages_));
  }
}

[[gnu::cold]] int PrintQueue::numberOf(int page) {
  const int number = pageNumbers_.add(page);
  if (number == length(firstRule_)) {
    firstRule_.push_back(-1);
    ruleCounts_.push_back(0);
    lastPlace_.push_back(-1);
  }
  return number;
}

[[gnu::cold]] void PrintQueue::addRule(int page, int later) {
  const int rule = rules_.add(ruleKey(page, later));
  if (rule < length(nextRule_)) return;
  const int number = numberOf(page);
  laterPage_.push_back(numberOf(later));
  nextRule_.push_back(firstRule_[number]);
  firstRule_[number] = rule;
  ++ruleCounts_[number];
}

bool PrintQueue::mustPrecede(int page, int other) const {
  return rules_.find(ruleKey(page, other)) >= 0;
}

}  // namespace puzzlescope::y2024::day05
