// The last floor is a matter of counting. The basement lies at least as many brackets away as
// there are floors above it, so from high up the search counts a whole stretch at once.

#include "solver.hpp"

#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "text/scanner.hpp"

namespace puzzlescope::y2015::day01 {

[[gnu::noinline]] std::string_view parse(std::string_view text) {
  static constexpr CharSet kBrackets{"()"};
  const char* const end = skipAll(text.data(), kBrackets);
  if (*end != '\n') failExpecting(end, "( or )");
  if (end[1] != '\0') failExpecting(end + 1, "the end of the input");
  return {text.data(), end};
}

[[gnu::noinline]] int floorAfter(std::string_view brackets) {
  return 2 * countByte(brackets, '(') - length(brackets);
}

[[gnu::noinline]] int firstReaching(std::string_view brackets, int wanted) {
  constexpr int kShortestLeap = 32;
  int floor = 0;
  for (int position = 0; position < length(brackets);) {
    if (const int above = floor - wanted; above >= kShortestLeap) {
      floor += floorAfter(brackets.substr(position, above));
      position += above;
    } else {
      floor += climbOf(brackets[position++]);
    }
    if (floor == wanted) return position;
  }
  return 0;
}

void solve(Job& job) {
  const std::string_view brackets = parse(job.text);
  job.answer(1, floorAfter(brackets));
  if (const int position = firstReaching(brackets, -1); position > 0) {
    job.answer(2, position);
  } else {
    job.none(2, "The brackets never lead to the basement.");
  }
}

}  // namespace puzzlescope::y2015::day01
