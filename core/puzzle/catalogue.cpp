#include "puzzle/catalogue.hpp"

#include "text/input_error.hpp"

namespace puzzlescope {

const Puzzle& findPuzzle(int year, int day) {
  for (const Puzzle* puzzle : catalogue()) {
    if (puzzle->day == day && puzzle->year == year) return *puzzle;
  }
  fail(nullptr, "there is no solver for {} day {}", year, day);
}

std::string nameOf(const Puzzle& puzzle) {
  return format("{} day {} ({})", puzzle.year, puzzle.day, puzzle.about.title);
}

}  // namespace puzzlescope
