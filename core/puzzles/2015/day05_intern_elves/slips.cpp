#include "puzzle/slips.hpp"

#include <bit>

#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day05 {
namespace {

int countDistinctVowels(std::string_view word) {
  unsigned seen = 0;
  for (const char letter : word) seen |= (kVowels.contains(letter) ? 1U : 0U) << (letter - 'a');
  return std::popcount(seen);
}

bool hasTriple(std::string_view word) {
  for (int i = 2; i < length(word); ++i) {
    if (word[i] == word[i - 1] && word[i] == word[i - 2]) return true;
  }
  return false;
}

/// What comparing a pair only with its latest showing amounts to.
std::string withShortRuns(std::string_view word) {
  std::string kept;
  for (int i = 0; i < length(word); ++i) {
    if (i < 3 || word.substr(i - 3, 3) != word.substr(i - 2, 3)) kept += word[i];
  }
  return kept;
}

}  // namespace

void findSlips(const Job& job, int part, Slips& slips) {
  const std::vector<std::string_view> words = parse(job.text);
  const auto add = [&](const char* description,
                       FunctionRef<bool(std::string_view, Evidence)> nice) {
    slips.addSum(
        description, 0, length(words), [&](int i) { return Evidence(words[i]).isNice(part); },
        [&](int i) { return nice(words[i], Evidence(words[i])); });
  };
  if (part == 1) {
    add("Only different vowels are counted. The same one may count three times.",
        [](std::string_view word, Evidence evidence) {
          return evidence.isNice(1) && countDistinctVowels(word) >= kVowelsWanted;
        });
    add("Exactly three vowels are wanted. More are fine.", [](std::string_view, Evidence evidence) {
      return evidence.isNice(1) && evidence.vowels == kVowelsWanted;
    });
    return;
  }
  add("Pairs that overlap, as in aaa, count as a repeat. They must share no letter.",
      [](std::string_view word, Evidence evidence) {
        return evidence.isNice(2) || hasTriple(word);
      });
  add("A pair is compared only with its latest showing, so aaaa is missed. Keep its first.",
      [](std::string_view word, Evidence) { return Evidence(withShortRuns(word)).isNice(2); });
}

}  // namespace puzzlescope::y2015::day05
