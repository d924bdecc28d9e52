#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace puzzlescope::y2015::day11 {

inline constexpr int kLongest = 32;

constexpr bool isBanned(char letter) { return letter == 'i' || letter == 'o' || letter == 'l'; }

enum class Flaw {
  kNone,
  kAllowsBanned,
  kOverlappingPairs,
  kSamePairTwice,
  kStraightSkipsBanned,
  kStraightWraps
};

/// How far the start of a password has come with the rules.
struct Progress {
  char last = 0;
  /// The letter of the latest pair.
  char paired = 0;
  bool endsInPair = false;
  int pairs = 0;
  /// Letters of a straight in hand. It stays at 3.
  int straight = 0;

  Progress after(char letter, Flaw flaw = Flaw::kNone) const;
  /// A letter completes a pair or adds to a straight, never both, so this many more are needed.
  int lacking() const { return 2 - pairs + 3 - straight; }
};

/// A letter that the search tried at a place.
struct Attempt {
  enum Verdict : char { kKept, kBanned, kHopeless };

  int place;
  char letter;
  Verdict verdict;

  bool operator==(const Attempt&) const = default;
};

std::string_view parse(std::string_view text);

/// The next valid password of the same length, or "" when all up to the last z's fail.
std::string nextPassword(std::string_view old, Flaw flaw = Flaw::kNone,
                         std::vector<Attempt>* attempts = nullptr);

}  // namespace puzzlescope::y2015::day11
