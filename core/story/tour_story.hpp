#pragma once

#include <array>
#include <memory>
#include <vector>

#include "puzzle/tour_parts.hpp"
#include "story/story.hpp"

namespace puzzlescope {

/// Shows Tours at work: a step for each set of places, smallest first, in a lattice of all the
/// sets. A puzzle draws the set's best tour beside it, and describes the tour's legs.
class TourStory : public Story {
 public:
  /// A puzzle's drawing fills the square from 0,0 of this side.
  static constexpr float kStage = 20;

  void draw(Moment at, Scene& scene) final;
  void fillRow(int table, int index, Row& row) final;

 protected:
  struct Part {
    TourQuestion question;
    const char* chapter;
    const char* table;
  };

  /// `legColumns` are filled by fillLeg. A leg leads to or from the base where `closesLoop`.
  TourStory(const Job& job, const Links& links, const std::array<Part, 2>& parts,
            const char* legColumns, bool closesLoop);

  /// A tour is its places in order. When it loops, the base comes first: -1 if outside the places.
  /// It is empty when the set has none. This starts the caption.
  virtual void drawTour(int part, const std::vector<int>& tour, unsigned set, Scene& scene) = 0;
  virtual void fillLeg(int from, int to, Row& row) = 0;

  Links links_;

 private:
  /// Each part's facts.
  struct Search {
    std::unique_ptr<Tours> tours;
    /// The sets that are not empty, smallest first, and each set's step.
    std::vector<int> sets, steps;
    /// The first step with sets of each size.
    std::vector<int> sizeStarts;
    std::vector<int> best;
  };

  std::vector<int> tourOf(int chapter, unsigned set) const;
  Place latticePlace(int chapter, unsigned set) const;
  void drawLattice(Moment at, Scene& scene) const;

  const Job& job_;
  bool closesLoop_;
  std::array<Search, 2> searches_;
};

}  // namespace puzzlescope
