// The order in which a route has visited its places so far does not affect the rest of it: only
// which they were, and where it stands. So Tours keeps one best length for each such pair, 2^n · n
// in all, in place of n! routes.

#include "solver.hpp"

namespace puzzlescope::y2015::day09 {

[[gnu::cold]] Links parse(std::string_view text) {
  Links roads;
  Scanner in(text);
  while (!in.atEnd()) {
    const char* const line = in.position();
    const int one = roads.names.read(in, "a place");
    in.expect(" to ");
    const int other = roads.names.read(in, "a place");
    in.expect(" = ");
    const std::int64_t distance = in.natural(Links::kLargest);
    in.expect('\n');
    roads.set(one, other, distance, line);
    roads.set(other, one, distance, line);
  }
  return roads;
}

[[gnu::cold]] void solve(Job& job) {
  const Links roads = parse(job.text);
  for (const int part : {1, 2}) answerTour(job, part, roads, questionOf(part));
}

}  // namespace puzzlescope::y2015::day09
