#include "puzzle/slips.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "houses.hpp"
#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day03 {
namespace {

/// Where a slip takes a house to be, given the move that leads there, or -1 for the start.
using Mistake = FunctionRef<Point(Point house, int move)>;

/// The digits of x and y run together, north being positive. A minus on y would part them.
Point joinedKey(Point house) {
  if (house.y > 0) return house;
  std::int64_t digits = std::abs(house.x);
  int count = 1;
  for (int rest = -house.y; rest > 9; rest /= 10) ++count;
  for (int i = 0; i < count; ++i) digits *= 10;
  digits -= house.y;
  // The second half keeps the sign and a leading zero, and is never positive.
  const int sign = house.x < 0 ? 1 : (house.x == 0 ? 2 : 0);
  return {static_cast<int>(digits % 1'000'000'000),
          -static_cast<int>(digits / 1'000'000'000 * 3) - sign};
}

}  // namespace

void findSlips(const Job& job, int part, Slips& slips) {
  const std::string_view moves = parse(job.text);
  if (length(moves) > kMostMovesShown) return;
  const auto add = [&](const char* description, bool countsStart, Mistake mistake) {
    Houses right;
    Houses wrong;
    right.add({});
    if (countsStart) wrong.add(mistake({}, -1));
    std::array<Point, 2> walkers{};
    int firstWrong = countsStart ? -1 : 0;
    for (int move = 0; move < length(moves); ++move) {
      Point& house = walkers[move % part];
      house = house + stepOf(moves[move]);
      if (right.add(house) != wrong.add(mistake(house, move)) && firstWrong < 0) firstWrong = move;
    }
    slips.add(description, wrong.count).atRow(part - 1, firstWrong);
  };
  add("The starting house is left out. It gets a present before the first move.", false,
      [](Point house, int /*move*/) { return house; });
  add("X and Y are joined into a key with nothing between them, so 1,11 and 11,1 collide.", true,
      [](Point house, int /*move*/) { return joinedKey(house); });
  if (part == 1) return;

  Houses santa;
  Houses robot;
  santa.addWalk(moves, 0, 2);
  robot.addWalk(moves, 1, 2);
  for (const int shared : {0, 1}) {
    slips
        .add(
            "The two walkers' houses are counted apart and added. A house that both visit counts "
            "once.",
            santa.count + robot.count - shared)
        .atStep(1, length(moves));
  }
  Houses halves;
  halves.addWalk(moves.substr(0, moves.size() / 2), 0, 1);
  halves.addWalk(moves, length(moves) / 2, 1);
  slips.add("Each walker takes half of the line. They take turns, an arrow each.", halves.count)
      .atRow(1, std::min(1, length(moves) - 1));
}

}  // namespace puzzlescope::y2015::day03
