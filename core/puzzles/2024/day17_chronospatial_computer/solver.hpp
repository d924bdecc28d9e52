#pragma once

#include <string>
#include <string_view>

#include "machine.hpp"

namespace puzzlescope::y2024::day17 {

struct Computer {
  State start;
  Program program;
};

Computer parse(std::string_view text);

inline constexpr int kSilent = -1;

/// Runs one defined instruction, and gives the digit that it prints or kSilent.
int advance(const Program& program, State& state);

/// The digit that one round of a usual program prints (see QuineJudge).
int printedByRound(const Program& program, UInt128 a);

struct Run {
  enum End { kHalts, kRepeats, kUndefined, kTooLong };

  End end = kHalts;
  int steps = 0;
  /// Where it stopped.
  int address = 0;
  /// Joined by commas.
  std::string output{};
};

Run run(const Computer& computer, int mostSteps);

enum { kRunChapter, kSearchChapter };
enum { kTraceTable, kCandidateTable };
/// A story and its slips follow a run this far.
inline constexpr int kMostStepsTold = 100'000;

}  // namespace puzzlescope::y2024::day17
