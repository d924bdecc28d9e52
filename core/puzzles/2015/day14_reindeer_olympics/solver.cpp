// Distance has a closed form: whole cycles, and what is flown of the last. Points need the leader
// at every second, but the lead holds until someone takes off, lands or catches up, so each such
// stretch is scored at once.

#include "solver.hpp"

#include "math/lists.hpp"
#include "text/scanner.hpp"

namespace puzzlescope::y2015::day14 {
namespace {

/// In reindeer times stretches.
constexpr std::int64_t kWorkBudget = 800'000'000;

[[gnu::noinline]] int readSeconds(Scanner& scanner) {
  const int seconds = scanner.smallNatural(kLargest);
  scanner.expect(" second");
  scanner.accept('s');
  return seconds;
}

}  // namespace

[[gnu::cold, gnu::noinline]] std::vector<Reindeer> parse(std::string_view text) {
  static constexpr CharSet kNameCharacters{"a-zA-Z0-9_'-"};
  Scanner scanner(text);
  std::vector<Reindeer> herd;
  while (!scanner.atEnd()) {
    Reindeer deer{scanner.word(kNameCharacters, "a name")};
    scanner.expect(" can fly ");
    deer.speed = scanner.smallNatural(kLargest);
    scanner.expect(" km/s for ");
    deer.fly = readSeconds(scanner);
    scanner.expect(", but then must rest for ");
    deer.rest = readSeconds(scanner);
    scanner.expect(".\n");
    herd.push_back(deer);
  }
  return herd;
}

[[gnu::cold, gnu::noinline]] int findFarthest(std::span<const Reindeer> herd, int seconds) {
  int farthest = 0;
  for (int i = 1; i < length(herd); ++i) {
    if (herd[i].distanceAt(seconds) > herd[farthest].distanceAt(seconds)) farthest = i;
  }
  return farthest;
}

[[gnu::cold, gnu::noinline]] Race::Race(std::span<const Reindeer> herd, const Job* job)
    : runners(herd.size()), herd_(herd), budget_(kWorkBudget, job) {
  advance(0, 0);
  advance(1, 0);
}

/// Gives the leaders their points, then moves everyone on by at most `steady_` seconds.
void Race::advance(int seconds, int points) {
  const std::int64_t oldLead = lead_;
  std::int64_t lead = 0;
  int pace = INT32_MAX;
  int steady = INT32_MAX;
  const Reindeer* deer = herd_.data();
  for (Runner& runner : runners) {
    if (runner.distance == oldLead) {
      runner.points += points;
      if (!sharesTies) points = 0;
    }
    runner.distance += std::int64_t{runner.speed} * seconds;
    runner.left -= seconds;
    if (runner.left == 0) {
      const bool neverChanges = deer->fly == 0 || deer->rest == 0;
      runner.flying = !runner.flying && deer->fly > 0;
      runner.speed = runner.flying ? deer->speed : 0;
      runner.left = runner.flying ? deer->fly : deer->rest;
      if (neverChanges) runner.left = INT32_MAX;
    }
    steady = std::min(steady, runner.left);
    if (runner.distance >= lead) {
      pace = runner.distance > lead ? runner.speed : std::min(pace, runner.speed);
      lead = runner.distance;
    }
    ++deer;
  }
  lead_ = lead;
  pace_ = pace;
  steady_ = steady;
}

[[gnu::noinline]] bool Race::runTo(int second) {
  while (scored_ < second) {
    if (!budget_.spend(length(runners))) return false;
    int stretch = std::min(second - scored_, steady_);
    for (const Runner& runner : runners) {
      const std::int64_t gap = lead_ - runner.distance;
      const std::int64_t gain = runner.speed - pace_;
      if (gain * stretch > gap)
        stretch = static_cast<int>(std::max<std::int64_t>(ceilDiv(gap, gain), 1));
    }
    scored_ += stretch;
    advance(stretch, stretch);
  }
  return true;
}

[[gnu::cold, gnu::noinline]] int Race::winner() const {
  return static_cast<int>(std::ranges::max_element(runners, {}, &Runner::points) - runners.begin());
}

[[gnu::cold]] void solve(Job& job) {
  const std::vector<Reindeer> herd = parse(job.text);
  const int seconds = job.settings.small(kSeconds);
  job.answer(1, herd[findFarthest(herd, seconds)].distanceAt(seconds));
  if (!job.wants(2)) return;
  Race race(herd, &job);
  if (!race.runTo(seconds)) return job.overBudget(2);
  job.answer(2, race.runners[race.winner()].points);
}

}  // namespace puzzlescope::y2015::day14
