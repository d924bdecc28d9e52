#pragma once

#include <array>
#include <string>
#include <string_view>

#include "puzzle/job.hpp"
#include "puzzle/puzzle.hpp"
#include "text/prepared_text.hpp"

namespace puzzlescope {

struct SolveOptions {
  /// 0 for both.
  int onlyPart = 0;
  ProgressListener listener = nullptr;
};

/// An input with its answers: the one way in, for every interface.
class Solved {
 public:
  /// Throws a located InputError, which names the likely cause when that is known.
  Solved(const Puzzle& puzzle, std::string_view bytes, std::string_view settings,
         SolveOptions options = {});

  const Puzzle& puzzle;
  const PreparedText text;
  Job job;
};

struct Solution {
  std::array<Outcome, 2> parts;
  /// KEY=VALUE pairs.
  std::string guessed;
};

/// The answers alone.
Solution solve(const Puzzle& puzzle, std::string_view bytes, std::string_view settings,
               SolveOptions options = {});

}  // namespace puzzlescope
