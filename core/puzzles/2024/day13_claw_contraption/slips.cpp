#include "puzzle/slips.hpp"

#include <array>

#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day13 {
namespace {

enum Flaw {
  kTruncates,
  kChecksOnlyA,
  kChecksOnlyB,
  kAllowsNegative,
  kOtherLimit,
  kLongOffset,
  kSwapsCosts,
  kSkipsParallel,
  kFlawCount
};

constexpr const char* kOneChecked =
    "Only one count of presses is checked to be whole. Both must be.";

constexpr std::array<const char*, kFlawCount> kDescriptions{
    "Division drops its remainder. A fraction of a press wins nothing.",
    kOneChecked,
    kOneChecked,
    "Negative presses are accepted. A button cannot be unpressed.",
    "The limit on presses belongs to part 1, and only to part 1.",
    "The offset has a zero too many. It is 1 and 13 zeros.",
    "The costs are swapped. A takes 3 tokens and B takes 1.",
    "Machines with a determinant of 0 are given up. Parallel buttons can still win."};

Int128 flawedTokens(const Play& play, const Rules& rules, int flaw) {
  if (play.determinant == 0) return flaw == kSkipsParallel ? 0 : play.tokens;
  const bool wholeA =
      flaw == kTruncates || flaw == kChecksOnlyB || play.numeratorOfA % play.determinant == 0;
  const bool wholeB =
      flaw == kTruncates || flaw == kChecksOnlyA || play.numeratorOfB % play.determinant == 0;
  const Int128 least = flaw == kAllowsNegative ? INT64_MIN : 0;
  const bool inRange = std::min(play.a, play.b) >= least && std::max(play.a, play.b) <= rules.limit;
  return wholeA && wholeB && inRange ? play.a * rules.costOfA + play.b * rules.costOfB : 0;
}

}  // namespace

void findSlips(const Job& job, int part, Slips& slips) {
  const std::vector<Machine> machines = parse(job.text);
  const Rules right(job.settings, part);
  for (int flaw = 0; flaw < kFlawCount; ++flaw) {
    Rules rules = right;
    if (flaw == kOtherLimit) rules.limit = Rules(job.settings, 3 - part).limit;
    if (flaw == kLongOffset && rules.offset == kOffset.fallback) rules.offset *= 10;
    if (flaw == kSwapsCosts) std::swap(rules.costOfA, rules.costOfB);
    Int128 sum = 0;
    int first = -1;
    for (int i = 0; i < length(machines); ++i) {
      const Int128 tokens = flawedTokens(Play(machines[i], rules), rules, flaw);
      sum += tokens;
      if (first < 0 && tokens != Play(machines[i], right).tokens) first = i;
    }
    if (first >= 0) slips.add(kDescriptions[flaw], sum).atRow(part - 1, first);
  }
}

}  // namespace puzzlescope::y2024::day13
