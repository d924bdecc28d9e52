// A wandering walk stays close to home, so a plain map can take the place of a hash set. Counting
// the arrows 64 at a time bounds every walk first; the walks then only write to the map, and its
// marks are counted at the end. Walks that stray too far for a map use a sparse set.

#include "solver.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "houses.hpp"
#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "text/byte_masks.hpp"
#include "text/prepared_text.hpp"
#include "text/scanner.hpp"

namespace puzzlescope::y2015::day03 {
namespace {

/// A map is worth clearing and counting up to this many houses a move, and this many in all.
constexpr std::int64_t kMapHousesPerMove = 64;
constexpr std::int64_t kMostMapHouses = 100'000'000;

/// How far a walk may get, along one axis.
struct Span {
  int at = 0;
  int low = 0;
  int high = 0;

  void advance(std::uint64_t forwards, std::uint64_t backwards) {
    high = std::max(high, at + std::popcount(forwards));
    low = std::min(low, at - std::popcount(backwards));
    at += std::popcount(forwards) - std::popcount(backwards);
  }
};

/// A rectangle that holds the walks of one part.
struct Bounds {
  Point low;
  Point high;

  std::int64_t width() const { return high.x - low.x + 1; }
  std::int64_t area() const { return width() * (high.y - low.y + 1); }
};

[[gnu::noinline]] std::array<Bounds, 2> boundWalks(std::string_view moves) {
  // Santa alone, then each of the two who take turns.
  constexpr std::array<std::uint64_t, 3> kTurns{~0ULL, ~0ULL / 3, ~0ULL / 3 * 2};
  std::array<Span, 3> across;
  std::array<Span, 3> down;
  for (int offset = 0; offset < length(moves); offset += 64) {
    const char* const block = moves.data() + offset;
    const std::uint64_t east = maskOfByte(block, '>');
    const std::uint64_t west = maskOfByte(block, '<');
    const std::uint64_t south = maskOfByte(block, 'v');
    const std::uint64_t north = maskOfByte(block, '^');
#pragma clang loop unroll(disable)
    for (int walker = 0; walker < 3; ++walker) {
      across[walker].advance(east & kTurns[walker], west & kTurns[walker]);
      down[walker].advance(south & kTurns[walker], north & kTurns[walker]);
    }
  }
  return {{{{across[0].low, down[0].low}, {across[0].high, down[0].high}},
           {{std::min(across[1].low, across[2].low), std::min(down[1].low, down[2].low)},
            {std::max(across[1].high, across[2].high), std::max(down[1].high, down[2].high)}}}};
}

[[gnu::noinline]] int countOnMap(std::string_view moves, int walkers, const Bounds& bounds) {
  const auto width = static_cast<std::ptrdiff_t>(bounds.width());
  const auto area = static_cast<std::size_t>(bounds.area());
  std::array<std::ptrdiff_t, 128> offsetOf{};
  for (int heading = 0; heading < 4; ++heading) {
    offsetOf[kHeadingArrows[heading]] = kSteps[heading].y * width + kSteps[heading].x;
  }
  std::vector<char> map(area + PreparedText::kPadding);
#pragma clang loop unroll(disable)
  for (int walker = 0; walker < walkers; ++walker) {
    char* house = map.data() - bounds.low.y * width - bounds.low.x;
    *house = 1;
#pragma clang loop unroll_count(4)
    for (int move = walker; move < length(moves); move += walkers) {
      house += offsetOf[static_cast<std::uint8_t>(moves[move])];
      *house = 1;
    }
  }
  return countByte({map.data(), area}, 1);
}

}  // namespace

std::string_view parse(std::string_view text) {
  static constexpr CharSet kArrows{"^v<>"};
  Scanner scanner(text);
  const std::string_view moves = scanner.word(kArrows, "^, v, < or >");
  if (!scanner.accept('\n')) failExpecting(scanner.position(), "^, v, < or >");
  scanner.expectEnd();
  return moves;
}

void solve(Job& job) {
  const std::string_view moves = parse(job.text);
  const std::array<Bounds, 2> bounds = boundWalks(moves);
#pragma clang loop unroll(disable)
  for (int part = 1; part <= 2; ++part) {
    // A part has as many walkers as its number.
    if (bounds[part - 1].area() <= std::min(length(moves) * kMapHousesPerMove, kMostMapHouses)) {
      job.answer(part, countOnMap(moves, part, bounds[part - 1]));
    } else {
      job.answer(part, countSparsely(moves, part));
    }
  }
}

}  // namespace puzzlescope::y2015::day03
