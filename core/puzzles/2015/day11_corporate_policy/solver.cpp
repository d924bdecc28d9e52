// Counting up one password at a time can take millions of steps. Choosing letters from the left
// instead skips a whole block at once, whenever the letters so far hold a banned one or leave too
// few places for the pairs and the straight that they still lack.

#include "solver.hpp"

#include <array>

#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "text/scanner.hpp"

namespace puzzlescope::y2015::day11 {

Progress Progress::after(char letter, Flaw flaw) const {
  const bool isFresh = letter != paired || flaw == Flaw::kOverlappingPairs ||
                       (flaw == Flaw::kSamePairTwice && !endsInPair);
  const bool makesPair = letter == last && isFresh && pairs < 2;
  const bool climbs = letter == last + 1 ||
                      (flaw == Flaw::kStraightSkipsBanned && letter == last + 2 &&
                       isBanned(static_cast<char>(last + 1))) ||
                      (flaw == Flaw::kStraightWraps && last == 'z' && letter == 'a');
  return {letter, makesPair ? letter : paired, makesPair, pairs + (makesPair ? 1 : 0),
          straight == 3 ? 3
          : climbs      ? straight + 1
                        : 1};
}

[[gnu::cold, gnu::noinline]] std::string nextPassword(std::string_view old, Flaw flaw,
                                                      std::vector<Attempt>* attempts) {
  const auto bans = [&](char letter) { return isBanned(letter) && flaw != Flaw::kAllowsBanned; };
  const int size = length(old);
  std::string password(old);
  std::array<Progress, kLongest> before;
  int place = 0;
  for (; place + 1 < size && !bans(old[place]); ++place)
    before[place + 1] = before[place].after(old[place], flaw);
  while (place >= 0) {
    if (password[place] == 'z') {
      --place;
      continue;
    }
    const char letter = ++password[place];
    const Progress progress = before[place].after(letter, flaw);
    const Attempt::Verdict verdict = bans(letter)                            ? Attempt::kBanned
                                     : progress.lacking() > size - 1 - place ? Attempt::kHopeless
                                                                             : Attempt::kKept;
    if (attempts != nullptr) attempts->push_back({place, letter, verdict});
    if (verdict != Attempt::kKept) continue;
    if (++place == size) return password;
    before[place] = progress;
    password[place] = 'a' - 1;
  }
  return "";
}

[[gnu::cold]] std::string_view parse(std::string_view text) {
  Scanner scanner(text);
  const std::string_view password = scanner.word(kLowercase, "a password in lowercase letters");
  if (length(password) > kLongest) fail(password.data(), "a password has at most 32 letters");
  scanner.expect('\n');
  scanner.expectEnd();
  return password;
}

[[gnu::cold]] void solve(Job& job) {
  std::string password(parse(job.text));
  const bool isTooShort = length(password) < Progress{}.lacking();
  for (int part = 1; part <= 2; ++part) {
    if (!password.empty()) password = nextPassword(password);
    if (isTooShort) {
      job.none(part, "Two pairs and a straight need at least five letters.");
    } else if (password.empty()) {
      job.undecided(part,
                    "Counting passes the last password of this length, and the rules do not say "
                    "what follows it.");
    } else {
      job.answer(part, password);
    }
  }
}

}  // namespace puzzlescope::y2015::day11
