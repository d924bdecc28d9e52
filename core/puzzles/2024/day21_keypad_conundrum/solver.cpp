// Whenever a robot presses a key, every robot that steers it is back on A. So the price of going
// from one key to another and pressing it depends on nothing else, and each pad's 25 prices follow
// from those of the pad before. A zigzag only adds travel, so just the two L-shaped routes compete.

#include "solver.hpp"

#include <algorithm>
#include <cstdlib>

#include "puzzle/job.hpp"
#include "text/scanner.hpp"

namespace puzzlescope::y2024::day21 {
namespace {

constexpr int kMostDigits = 12;
constexpr int kLeft = kArrowPad.keyOf('<');
constexpr int kRight = kArrowPad.keyOf('>');
constexpr int kUp = kArrowPad.keyOf('^');
constexpr int kDown = kArrowPad.keyOf('v');

}  // namespace

Chain::Chain(int robots, Flaw flaw) : flaw_(flaw) {
  for (auto& row : prices_[0]) row.fill(1);
  for (int pad = 1; pad <= robots; ++pad) {
#pragma clang loop unroll(disable)
    for (int from = 1; from < 6; ++from) {
#pragma clang loop unroll(disable)
      for (int to = 1; to < 6; ++to) {
        prices_[pad][from][to] = route(kArrowPad, from, to, pad - 1).presses;
      }
    }
  }
}

Route Chain::priced(Route route, int steering) const {
  int at = kArrowPad.home;
  const auto press = [&](int key, int times) {
    if (times == 0) return;
    route.presses += price(steering, at, key) + times - 1;
    at = key;
  };
  press(route.first, route.firstTimes);
  press(route.second, route.secondTimes);
  press(kArrowPad.home, 1);
  return route;
}

Route Chain::route(const Keypad& keypad, int from, int to, int steering) const {
  const Point start = Keypad::placeOf(from);
  const Point end = Keypad::placeOf(to);
  const Point way = end - start;
  const int across = way.x < 0 ? kLeft : kRight;
  const int along = way.y < 0 ? kUp : kDown;
  const Route acrossFirst = priced({across, std::abs(way.x), along, std::abs(way.y)}, steering);
  if (way.x == 0 || way.y == 0) return acrossFirst;
  const Route alongFirst = priced({along, std::abs(way.y), across, std::abs(way.x)}, steering);
  if (flaw_ != Flaw::kCrossesGap) {
    if (Point{end.x, start.y} == keypad.gap) return alongFirst;
    if (Point{start.x, end.y} == keypad.gap || flaw_ == Flaw::kAcrossFirst) return acrossFirst;
  }
  return flaw_ == Flaw::kUpOrDownFirst || alongFirst.presses < acrossFirst.presses ? alongFirst
                                                                                   : acrossFirst;
}

[[gnu::noinline]] std::int64_t Chain::presses(const Code& code, int robots) const {
  std::int64_t sum = 0;
  int from = kDoorPad.home;
  for (const char symbol : code.keys) {
    const int to = kDoorPad.keyOf(symbol);
    sum += route(kDoorPad, from, to, robots).presses;
    from = to;
  }
  return sum;
}

[[gnu::cold]] std::vector<Code> parse(std::string_view text) {
  std::vector<Code> codes;
  Scanner scanner(text);
  while (!scanner.atEnd()) {
    const char* const start = scanner.position();
    const std::int64_t number = scanner.natural();
    if (scanner.position() - start > kMostDigits) fail(start, "a code has at most 12 digits");
    scanner.expect('A');
    codes.push_back({{start, scanner.position()}, number});
    scanner.expect('\n');
  }
  return codes;
}

[[gnu::noinline]] Int128 sumComplexities(const std::vector<Code>& codes, const Chain& chain,
                                         int robots) {
  Int128 sum = 0;
  for (const Code& code : codes) sum += Int128{chain.presses(code, robots)} * code.number;
  return sum;
}

[[gnu::cold]] void solve(Job& job) {
  const std::vector<Code> codes = parse(job.text);
  const int few = job.settings.small(kRobots[0]);
  const int many = job.settings.small(kRobots[1]);
  const Chain chain(std::max(few, many));
  job.answer(1, sumComplexities(codes, chain, few));
  job.answer(2, sumComplexities(codes, chain, many));
}

}  // namespace puzzlescope::y2024::day21
