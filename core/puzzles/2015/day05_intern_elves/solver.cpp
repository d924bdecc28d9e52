// The usual word of 16 letters is one vector, and each rule compares it with itself shifted along.
// Turning the word's pairs round by 2 to 8 places meets every other pair that does not overlap.
// Words of other lengths are read letter by letter, with a bit for each pair seen.

#include "solver.hpp"

#include <array>
#include <bit>

#include "math/lists.hpp"
#include "math/simd.hpp"
#include "puzzle/job.hpp"
#include "text/scanner.hpp"
#include "text/strings.hpp"

namespace puzzlescope::y2015::day05 {
namespace {

using WordLanes = hn::Full128<std::uint8_t>;
using Word = hn::Vec<WordLanes>;

[[gnu::noinline]] std::string_view readWord(const char* at) {
  Scanner scanner({at, 1});
  const std::string_view word = scanner.word(kLowercase, "a lowercase letter");
  if (scanner.peek() != '\n') failExpecting(scanner.position(), "a lowercase letter");
  return word;
}

Word loadLetters(const char* at) {
  return LoadU(WordLanes(), reinterpret_cast<const std::uint8_t*>(at));
}

/// For a set in which no two letters share a low nibble: its members, by that nibble.
consteval std::array<char, 16> byNibble(const CharSet& set) {
  std::array<char, 16> members{};
  for (char letter = 'a'; letter <= 'z'; ++letter) {
    if (set.contains(letter)) members[letter & 15] = letter;
  }
  return members;
}

/// Zero in each lane whose pair comes again `Turn` or more places round.
template <int Turn>
Word pairDifferences(Word letters, Word next) {
  const WordLanes d;
  const Word here = Or(Xor(letters, hn::CombineShiftRightBytes<Turn>(d, letters, letters)),
                       Xor(next, hn::CombineShiftRightBytes<Turn>(d, next, next)));
  if constexpr (Turn == kUsualLength / 2) {
    return here;
  } else {
    return Min(here, pairDifferences<Turn + 1>(letters, next));
  }
}

/// Counts usual words from `at` on, and gives the first line that is not one.
const char* countUsual(const char* at, std::array<int, 2>& nice) {
  const WordLanes d;
  // Of the vowels, e and u share a nibble.
  static constexpr auto kOtherVowels = byNibble(CharSet{"aeio"});
  static constexpr auto kStarts = byNibble(kForbiddenStarts);
  const Word otherVowels = held(loadLetters(kOtherVowels.data()));
  const Word starts = held(loadLetters(kStarts.data()));
  const Word letterA = held(Set(d, 'a'));
  const Word letterU = held(Set(d, 'u'));
  const Word alphabet = held(Set(d, 26));
  const Word lowNibble = held(Set(d, 15));
  const Word one = held(Set(d, 1));
  int first = 0;
  int second = 0;
  for (; at[kUsualLength] == '\n'; at += kUsualLength + 1) {
    const Word letters = loadLetters(at);
    if (!AllTrue(d, Lt(Sub(letters, letterA), alphabet))) break;
    // Its last lane is the newline, which matches nothing.
    const Word next = loadLetters(at + 1);
    const auto isIn = [&](Word set) {
      return Eq(letters, TableLookupBytes(set, And(letters, lowNibble)));
    };
    const auto any = [&](auto mask) { return static_cast<int>(!AllFalse(d, mask)); };
    const auto vowels = std::popcount(bitsOf(d, Or(isIn(otherVowels), Eq(letters, letterU))));
    const int forbidden = any(And(isIn(starts), Eq(next, Add(letters, one))));
    first += static_cast<int>(vowels >= kVowelsWanted) & any(Eq(letters, next)) & ~forbidden;
    second += any(Eq(letters, hn::ShiftRightBytes<2>(d, letters))) &
              any(Eq(pairDifferences<2>(letters, next), Zero(d)));
  }
  nice[0] += first;
  nice[1] += second;
  return at;
}

}  // namespace

[[gnu::cold]] std::vector<std::string_view> parse(std::string_view text) {
  for (const char* at = text.data(); *at != '\0';) at += readWord(at).size() + 1;
  return split(text, '\n');
}

[[gnu::noinline]] Evidence::Evidence(std::string_view word) {
  std::array<std::uint32_t, 26> followers{};
  const auto note = [](int& place, bool holds, int i) { place = place < 0 && holds ? i : place; };
  for (int i = 0; i < length(word); ++i) {
    vowels += kVowels.contains(word[i]) ? 1 : 0;
    if (i + 1 == length(word)) break;
    note(doubled, word[i + 1] == word[i], i);
    note(forbidden, word[i + 1] == word[i] + 1 && kForbiddenStarts.contains(word[i]), i);
    note(repeat, (followers[word[i] - 'a'] >> (word[i + 1] - 'a') & 1) != 0, i);
    if (i == 0) continue;
    note(sandwich, word[i - 1] == word[i + 1], i - 1);
    // A pair joins one place late, so that it never meets the pair that overlaps it.
    followers[word[i - 1] - 'a'] |= 1U << (word[i] - 'a');
  }
}

void solve(Job& job) {
  std::array<int, 2> nice{};
  for (const char* at = job.text.data(); *(at = countUsual(at, nice)) != '\0';) {
    const std::string_view word = readWord(at);
    const Evidence evidence(word);
    for (const int part : {1, 2}) nice[part - 1] += evidence.isNice(part) ? 1 : 0;
    at += word.size() + 1;
  }
  job.answer(1, nice[0]);
  job.answer(2, nice[1]);
}

}  // namespace puzzlescope::y2015::day05
