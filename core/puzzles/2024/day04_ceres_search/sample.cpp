#include "puzzle/sample.hpp"

#include "solver.hpp"

namespace puzzlescope::y2024::day04 {

void writeSample(Sample& sample) {
  const int side = sample.scaledSide(140);
  Grid<char> letters({side, side}, 0);
  // Writes a word if it agrees with the letters already there.
  const auto write = [&](Point from, Point step, std::string_view word) {
    for (int pass = 0; pass < 2; ++pass) {
      Point cell = from;
      for (const char letter : word) {
        if (!letters.contains(cell) || (letters[cell] != 0 && letters[cell] != letter))
          return false;
        if (pass == 1) letters[cell] = letter;
        cell = cell + step;
      }
    }
    return true;
  };
  for (int tries = 0; tries < letters.area() / 2; ++tries) {
    const Point cell = letters.pointAt(sample.random.below(letters.area()));
    const int direction = sample.random.below(8);
    const Point one = kAround[direction | 1];
    const Point other = kAround[((direction | 1) + 2) % 8];
    if (tries % 4 != 0) {
      write(cell, kAround[direction], kWord);
    } else if (write(cell - one, one, "MAS")) {
      write(cell - other, other, "MAS");
    }
  }
  for (char& letter : letters.cells) {
    if (letter == 0) letter = sample.random.pick(kWord);
  }
  sample.writeGrid(letters);
}

}  // namespace puzzlescope::y2024::day04
