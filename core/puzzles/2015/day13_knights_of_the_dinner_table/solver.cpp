// A pair of neighbours is worth the sum of their two feelings, so a seating is a round trip through
// the guests, and Tours finds the best. You add nothing on either side, which cuts the ring open:
// part 2 is the best path.

#include "solver.hpp"

namespace puzzlescope::y2015::day13 {

[[gnu::cold]] Links parse(std::string_view text) {
  Links feelings;
  Scanner in(text);
  while (!in.atEnd()) {
    const char* const line = in.position();
    const int guest = feelings.names.read(in, "a guest's name");
    in.expect(" would ");
    const char* const verb = in.position();
    const bool gains = *verb == 'g';
    if (std::memcmp(verb, gains ? "gain" : "lose", 4) != 0) failExpecting(verb, "gain or lose");
    in.moveTo(verb + 4);
    in.expect(' ');
    const std::int64_t units = in.natural(Links::kLargest / 2);
    in.expect(" happiness unit");
    in.accept('s');
    in.expect(" by sitting next to ");
    const int neighbour = feelings.names.read(in, "a guest's name");
    in.expect('.');
    in.expect('\n');
    feelings.set(guest, neighbour, gains ? units : -units, line);
  }
  for (int guest = 0; guest < feelings.names.size(); ++guest) {
    for (std::int64_t& value : feelings.values[guest]) value = value == Links::kAbsent ? 0 : value;
  }
  return feelings;
}

[[gnu::cold, gnu::noinline]] Links mutual(Links feelings) {
  for (int guest = 0; guest < feelings.names.size(); ++guest) {
    for (int other = 0; other < guest; ++other) {
      feelings.values[other][guest] = feelings.values[guest][other] +=
          feelings.values[other][guest];
    }
  }
  return feelings;
}

[[gnu::cold]] void solve(Job& job) {
  const Links pairs = mutual(parse(job.text));
  for (const int part : {1, 2}) answerTour(job, part, pairs, questionOf(part));
}

}  // namespace puzzlescope::y2015::day13
