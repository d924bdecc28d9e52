#include "puzzle/puzzle.hpp"
#include "solver.hpp"
#include "text/input_error.hpp"

namespace puzzlescope::y2015::day05 {

extern const About kAbout{
    .title = "Doesn't He Have Intern-Elves For This?",
    .summary =
        "Sort words into nice and naughty: first by vowels, double letters and forbidden pairs, "
        "then by repeated pairs and letters that come back after one other.",
    .trickyCases = {
        {"Three alike", "The two pairs in ooo overlap, so they are no repeat.", "gloooms\n"},
        {"Four alike", "In oooo the first and last pairs do not overlap.", "gloooom\n"},
        {"One vowel thrice", "The three vowels need not differ.", "settee\n"},
        {"Last letters", "A rule can be met, or broken, at the very end.", "cookiexy\ntotemto\n"},
    }};

Fit judgeFit(std::string_view text) {
  const std::vector<std::string_view> words = parse(text);
  if (text.size() == words.size() * (kUsualLength + 1)) {
    return words.size() < 100 ? Fit::kLikely : Fit::kTypical;
  }
  // A lone word is far more often a key or a password.
  if (words.size() == 1) failExpecting(text.data() + text.size(), "more words");
  return Fit::kPossible;
}

}  // namespace puzzlescope::y2015::day05
