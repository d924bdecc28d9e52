// A hash cannot be run backwards, so numbers are tried in order, a thousand at a time in vector
// lanes (solver_md5.cpp). A hash with six zeros also has five, so part 2 goes on from part 1.

#include "solver.hpp"

#include "text/scanner.hpp"

namespace puzzlescope::y2015::day04 {

[[gnu::cold]] std::string_view parse(std::string_view text) {
  const std::string_view key = text.substr(0, findByte(text, '\n'));
  Scanner(text.substr(key.size() + 1)).expectEnd();
  return key;
}

[[gnu::noinline]] int mine(Hasher& hasher, int zeros, int first, int limit, const Job* job) {
  constexpr int kRunsBetweenReports = 500;
  const auto expected = static_cast<double>(std::int64_t{1} << zeros * 4);
  for (int runs = 0; first < limit; ++runs) {
    if (job != nullptr && runs % kRunsBetweenReports == 0)
      job->progress(first / (first + expected));
    const int count = hasher.hashRun(first);
    const int index = hasher.findZeros(zeros, count);
    if (index < count) return first + index;
    first += count;
  }
  return 0;
}

[[gnu::cold]] void solve(Job& job) {
  Hasher hasher(parse(job.text));
  int first = 1;
  for (int part = 1; part <= 2; ++part) {
    if (!job.wants(part)) continue;
    const int coin = mine(hasher, zerosOf(job, part), first, kMostNumbers, &job);
    if (coin == 0) {
      job.undecided(part, "No number below {} gives enough zeros.", kMostNumbers);
    } else {
      job.answer(part, coin);
    }
    if (zerosOf(job, 2) >= zerosOf(job, 1)) first = coin == 0 ? kMostNumbers : coin;
  }
}

}  // namespace puzzlescope::y2015::day04
