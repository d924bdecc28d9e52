#pragma once

#include <string_view>
#include <vector>

#include "puzzle/puzzle.hpp"
#include "text/prepared_text.hpp"

namespace puzzlescope {

struct Candidate {
  const Puzzle* puzzle;
  Fit fit;
};

struct Detection {
  /// Best first.
  std::vector<Candidate> candidates;
  /// Whether the first can be taken without asking.
  bool sure = false;
  /// With no candidate: the puzzle whose parser got furthest, if any got far, and the likely cause.
  const Puzzle* nearest = nullptr;
  InputError cause;
};

/// Finds the puzzle from the text. The file's name or path settles what the text leaves open.
Detection detect(const PreparedText& text, std::string_view fileName);

}  // namespace puzzlescope
