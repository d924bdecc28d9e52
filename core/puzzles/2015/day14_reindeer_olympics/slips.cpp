#include "puzzle/slips.hpp"

#include "math/lists.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day14 {
namespace {

void addFarthest(const char* description, std::span<const Reindeer> herd,
                 FunctionRef<int(const Reindeer&)> flown, Slips& slips) {
  std::int64_t most = -1;
  int row = 0;
  for (int i = 0; i < length(herd); ++i) {
    const std::int64_t distance =
        herd[i].fly == 0 ? 0 : std::int64_t{herd[i].speed} * flown(herd[i]);
    if (distance > most) row = i;
    most = std::max(most, distance);
  }
  slips.add(description, most).atRow(0, row);
}

void addBestScore(const char* description, const Race& race, int extra, Slips& slips) {
  slips.add(description, race.runners[race.winner()].points + extra).atRow(0, race.winner());
}

}  // namespace

void findSlips(const Job& job, int part, Slips& slips) {
  const std::vector<Reindeer> herd = parse(job.text);
  const int seconds = job.settings.small(kSeconds);
  if (part == 1) {
    addFarthest(
        "Only whole cycles are counted. The seconds left over are flown too.", herd,
        [&](const Reindeer& deer) {
          return deer.flown(seconds - seconds % (deer.fly + deer.rest));
        },
        slips);
    addFarthest(
        "The last burst is counted in full. The race can end partway through it.", herd,
        [&](const Reindeer& deer) { return ceilDiv(seconds, deer.fly + deer.rest) * deer.fly; },
        slips);
    addFarthest(
        "The race still lasts the example's 1000 seconds.", herd,
        [](const Reindeer& deer) { return deer.flown(1000); }, slips);
    return;
  }
  Race race(herd);
  race.runTo(seconds - 1);
  addBestScore("Points are given before moving, so all get one at the start. Move first.", race, 1,
               slips);
  race.runTo(seconds);
  const int farthest = findFarthest(herd, seconds);
  slips
      .add("These are the points of the farthest reindeer. Another has more.",
           race.runners[farthest].points)
      .atRow(0, farthest);
  Race unshared(herd);
  unshared.sharesTies = false;
  unshared.runTo(seconds);
  addBestScore("A tie gives only the first leader a point. Each leader gets one.", unshared, 0,
               slips);
}

}  // namespace puzzlescope::y2015::day14
