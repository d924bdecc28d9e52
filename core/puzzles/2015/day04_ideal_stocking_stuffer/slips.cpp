#include "puzzle/slips.hpp"

#include <algorithm>

#include "solver.hpp"

namespace puzzlescope::y2015::day04 {

void findSlips(const Job& job, int part, Slips& slips) {
  const std::string_view key = parse(job.text);
  const int zeros = zerosOf(job, part);
  const char* const tooFew =
      "One zero too few is checked. A hex digit is half a byte, so five take two and a half.";
  if (part == 2 && zeros == zerosOf(job, 1) + 1) {
    slips.add(tooFew, job.outcome(1).text).atRow(0, 0);
    return;
  }
  // A slip that changes the hashes needs a search of its own, which is kept short.
  const auto search = [&](const char* description, std::string_view hashed, int wanted) {
    Hasher hasher(hashed);
    const int coin = mine(hasher, wanted, 1, std::min(8 << std::min(wanted, 5) * 4, 4'000'000));
    if (coin != 0) slips.add(description, coin).atRow(0, part - 1);
  };
  if (zeros > 1) search(tooFew, key, zeros - 1);
  search("The input's line end is hashed with the key. Trim it off.", job.text, zeros);
}

}  // namespace puzzlescope::y2015::day04
