#pragma once

// What the puzzles that ask for a best tour share, besides the search and its story.

#include <cstdint>

#include "math/tours.hpp"
#include "puzzle/job.hpp"
#include "puzzle/slips.hpp"

namespace puzzlescope {

/// A part's question.
struct TourQuestion {
  Tours::Goal goal;
  Tours::Shape shape;
};

/// The story's table of each part's best tour, leg by leg.
constexpr int legTable(int part) { return part - 1; }

void answerTour(Job& job, int part, const Links& links, TourQuestion question);

/// Adds the answer to a mistaken question, or to the right one about mistaken links.
void addTourSlip(Slips& slips, const char* description, int part, const Links& links,
                 TourQuestion question);

/// The best total from always taking the best next link, over every start.
/// Links::kAbsent when that never visits every place. A closed tour needs every link.
std::int64_t greedyTour(const Links& links, TourQuestion question);

}  // namespace puzzlescope
