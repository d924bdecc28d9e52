#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "puzzle/solve.hpp"
#include "story/story.hpp"

namespace puzzlescope {

/// A rectangle of cells.
struct Window {
  Point corner;
  Extent extent;
};

/// One input's story as an interface reads it: steps count through all chapters, and arguments out
/// of range are harmless.
class Narration {
 public:
  /// Throws as Solved does.
  Narration(const Puzzle& puzzle, std::string_view bytes, std::string_view settings);

  const Solved& solved() const { return solved_; }
  Story& story() const { return *story_; }

  int steps() const;
  int stepOf(Moment moment) const;
  Moment momentOf(int step) const;
  /// In step order, and few enough to mark on a slider.
  std::vector<const KeyMoment*> keyMoments() const;

  /// The cells in the window get their close-up detail.
  Scene scene(int step, Window window = {}) const;
  /// The input with a cell painted, or "" for no change.
  std::string paintCell(int step, Place place, int brush) const;
  std::string gridText(int step) const;

 private:
  Solved solved_;
  std::unique_ptr<Story> story_;
};

/// The cell under a place, which may lie far outside any grid.
Point cellAt(Place place);

}  // namespace puzzlescope
