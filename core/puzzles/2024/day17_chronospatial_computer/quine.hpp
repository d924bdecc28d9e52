#pragma once

#include <algorithm>

#include "math/function_ref.hpp"
#include "puzzle/budget.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day17 {

inline constexpr int kMostDigits = 43;

/// A value of A with some octal digits still to be chosen.
struct Candidate {
  /// With zeros for the open digits.
  UInt128 a;
  /// The open digits are these many, from place `lowestOpen` up.
  int open;
  int lowestOpen;

  /// The digits above the open ones.
  UInt128 prefix() const { return a >> (3 * (lowestOpen + open)); }
};

/// What holds however the open digits are filled in.
enum class Verdict { kWrong, kQuine, kUndefined, kOpen };

class QuineJudge {
 public:
  QuineJudge(const Computer& computer, Budget& budget);

  /// It takes for granted that the candidate's shorter prefixes were not wrong.
  Verdict operator()(const Candidate& candidate) const;

  /// The first and last lengths, in octal digits, that a quine could have.
  int fewestDigits() const { return isUsual ? computer_.program.size() : 1; }
  int mostDigits() const { return isUsual ? std::min(fewestDigits(), kMostDigits) : kMostDigits; }

  /// One loop that drops three bits of A, prints once, and carries nothing over in B or C.
  const bool isUsual;

 private:
  Verdict runPartly(const Candidate& candidate) const;

  const Computer& computer_;
  Budget& budget_;
};

enum class Next { kSkip, kDescend, kStop };
enum class Direction { kFromTop, kFromBottom };

/// Visits numbers of so many octal digits depth first, smaller digits first. The leading digit is
/// always chosen first. False when the visitor stops it.
bool walkDigits(int digits, Direction direction, FunctionRef<Next(const Candidate&)> visit);

/// The lowest A that is not wrong. The verdict is kOpen when the budget ran out.
struct Quine {
  Verdict verdict;
  UInt128 a;
};

Quine findQuine(const Computer& computer, const Job& job);

}  // namespace puzzlescope::y2024::day17
