#include "finds.hpp"

namespace puzzlescope::y2024::day04 {
namespace {

bool reads(const TextGrid& letters, Point from, Point step, std::string_view word) {
  for (const char letter : word) {
    if (letters.at(from, '.') != letter) return false;
    from = from + step;
  }
  return true;
}

}  // namespace

std::vector<int> listFinds(const TextGrid& letters, int part) {
  std::vector<int> finds;
  for (int index = 0; index < letters.area(); ++index) {
    const Point cell = letters.pointAt(index);
    if (letters[cell] != (part == 1 ? 'X' : 'A')) continue;
    const auto armFrom = [&](int direction) {
      return reads(letters, cell + kAround[direction % 8], kAround[direction % 8] * -1, "MAS");
    };
    for (int direction = 0; direction < 8; direction += part) {
      if (part == 1 ? reads(letters, cell, kAround[direction], kWord)
                    : armFrom(direction + 1) && armFrom(direction + 7)) {
        finds.push_back(index * 8 + direction);
      }
    }
  }
  return finds;
}

}  // namespace puzzlescope::y2024::day04
