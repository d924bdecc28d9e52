#include "puzzle/solve.hpp"

#include "puzzle/catalogue.hpp"
#include "puzzle/detect.hpp"

namespace puzzlescope {
namespace {

[[gnu::cold]] void addLikelyCause(InputError& error, const Puzzle& puzzle,
                                  const PreparedText& text) {
  if (error.at == nullptr) return;
  const Detection detection = detect(text, "");
  const Candidate* const best = detection.sure ? detection.candidates.data() : nullptr;
  if (best != nullptr && best->puzzle != &puzzle && best->fit > Fit::kPossible) {
    append(error.message, "; this looks like an input for {}", nameOf(*best->puzzle));
  } else if (error.at >= &text.view().back()) {
    error.message += "; the input may have been cut off";
  }
}

}  // namespace

Solved::Solved(const Puzzle& puzzle, std::string_view bytes, std::string_view settings,
               SolveOptions options)
    : puzzle(puzzle),
      text(bytes),
      job{.text = text.view(),
          .settings = Settings(puzzle.about.settings, settings),
          .onlyPart = options.onlyPart,
          .listener = options.listener} {
  try {
    puzzle.solve(job);
  } catch (InputError& error) {
    addLikelyCause(error, puzzle, text);
    text.locate(error);
    throw;
  }
  job.listener = nullptr;
}

Solution solve(const Puzzle& puzzle, std::string_view bytes, std::string_view settings,
               SolveOptions options) {
  Solved solved(puzzle, bytes, settings, options);
  return {std::move(solved.job.parts), solved.job.settings.guessed()};
}

}  // namespace puzzlescope
