#include "houses.hpp"

#include <algorithm>
#include <bit>

#include "math/lists.hpp"

namespace puzzlescope::y2015::day03 {

Point stepOf(char arrow) {
  return kSteps[std::ranges::find(kHeadingArrows, arrow) - kHeadingArrows.begin()];
}

bool Houses::add(Point house) {
  const auto key = std::bit_cast<std::uint64_t>(Point{house.x >> 3, house.y >> 3});
  if (lastBlock_ < 0 || key != lastKey_) {
    lastKey_ = key;
    lastBlock_ = blocks_.add(key);
    if (lastBlock_ == length(bits_)) bits_.push_back(0);
  }
  const std::uint64_t bit = std::uint64_t{1} << ((house.y & 7) * 8 + (house.x & 7));
  const bool isNew = (bits_[lastBlock_] & bit) == 0;
  bits_[lastBlock_] |= bit;
  count += isNew ? 1 : 0;
  return isNew;
}

void Houses::addWalk(std::string_view moves, int first, int stride) {
  Point house;
  add(house);
  for (int move = first; move < length(moves); move += stride)
    add(house = house + stepOf(moves[move]));
}

int countSparsely(std::string_view moves, int walkers) {
  Houses houses;
  for (int walker = 0; walker < walkers; ++walker) houses.addWalk(moves, walker, walkers);
  return houses.count;
}

}  // namespace puzzlescope::y2015::day03
