#include "puzzle/slips.hpp"

#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "tally.hpp"

namespace puzzlescope::y2024::day11 {

void findSlips(const Job& job, int part, Slips& slips) {
  const std::vector<std::uint64_t> stones = parse(job.text);
  const int blinks = job.settings.small(kBlinks[part - 1]);
  const int carriedOn = part == 2 ? blinks + job.settings.small(kBlinks[0]) : blinks;
  const std::vector<UInt128> totals =
      countStones(stones, std::min(std::max(blinks + 1, carriedOn), kMostBlinks));
  const auto addBlinks = [&](int counted, const char* description) {
    if (counted < 0 || counted >= length(totals)) return;
    slips.add(description, totals[counted]).atRow(0, std::min(counted, blinks));
  };
  addBlinks(blinks - 1, "There is one blink too few.");
  addBlinks(blinks + 1, "There is one blink too many.");
  addBlinks(carriedOn, "Part 2 carries on from part 1's stones. Its blinks count from the start.");
  if (length(stones) > kFollowedStones) return;

  Tally tally(stones, kFollowedStones);
  std::vector<std::uint64_t> different;
  int firstRepeat = 0;
  for (int i = 0; i < length(stones); ++i) {
    if (tally.roots[i] == length(different)) {
      different.push_back(stones[i]);
    } else if (firstRepeat == 0) {
      firstRepeat = i;
    }
  }
  slips
      .add("Each starting number gets a count of 1. One that is repeated counts every time.",
           countStones(different, blinks).back())
      .atRow(1, firstRepeat);
  tally.moveTo(blinks);
  slips
      .add("The different numbers are counted, not the stones. Add up the counts.",
           tally.distinct())
      .atRow(0, blinks);
}

}  // namespace puzzlescope::y2024::day11
