#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "puzzle/settings.hpp"
#include "text/format.hpp"

namespace puzzlescope {

/// What became of one part.
struct Outcome {
  enum Kind { kAbsent, kAnswer, kNone, kUndecided };

  Kind kind = kAbsent;
  /// The answer, or the reason that there is none.
  std::string text;

  bool isAnswer() const { return kind == kAnswer; }
  /// The answer, "none" or "undecided".
  std::string_view shown() const;
};

/// Hears of long work: the fraction done, and part 1 once it is known.
using ProgressListener = void (*)(double fraction, std::string_view part1);

/// One input to solve. A solver reports to it; a story or slip reads it, already solved.
class Job {
 public:
  /// Prepared text: see PreparedText.
  std::string_view text;
  Settings settings;
  std::array<Outcome, 2> parts{};
  /// 0 for both.
  int onlyPart = 0;
  ProgressListener listener = nullptr;

  /// A solver may skip a costly part that is not wanted.
  bool wants(int part) const { return onlyPart == 0 || onlyPart == part; }
  const Outcome& outcome(int part) const { return parts[part - 1]; }
  void progress(double fraction) const;

  template <class Value>
  void answer(int part, const Value& value) {
    append(report(part, Outcome::kAnswer), "{}", value);
  }

  /// The rules give no answer. The reason is a sentence.
  template <class... Values>
  void none(int part, const char* reason, const Values&... values) {
    append(report(part, Outcome::kNone), reason, values...);
  }

  /// The rules are silent, or the work budget ran out. The reason is a sentence.
  template <class... Values>
  void undecided(int part, const char* reason, const Values&... values) {
    append(report(part, Outcome::kUndecided), reason, values...);
  }

  /// Undecided, with the standard reason for a Budget that is spent.
  void overBudget(int part);

 private:
  std::string& report(int part, Outcome::Kind kind);
};

}  // namespace puzzlescope
