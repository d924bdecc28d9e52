// One sweep from height 9 down to 0 answers for every trailhead: a cell's trails are the sum, and
// its summits the union, of those of its neighbours one higher. The sets stay small because a trail
// has nine steps. Turned by 45 degrees, the cells where one can end form a 10 by 10 square, so a
// summit's turned coordinates, modulo 10, pick a bit that no other within reach shares.

#include "solver.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "text/byte_masks.hpp"

namespace puzzlescope::y2024::day10 {
namespace {

Uphill summitAt(Point cell, int height) {
  const auto along = static_cast<unsigned>(cell.x + cell.y);
  const auto across = static_cast<unsigned>(cell.x - cell.y + height);
  const unsigned bit = along / 2 % 10 * 10 + across / 2 % 10;
  const std::uint64_t low = bit < 64 ? 1 : 0;
  return {low << bit % 64, (1 - low) << bit % 64, 1};
}

}  // namespace

Survey::Survey(const TextGrid& map) : cells_(scratch<Uphill>(map.text().size() + 1)) {
  const std::string_view text = map.text();
  const int stride = map.stride();
  std::vector<char> padded(text.size() + 2 * static_cast<std::size_t>(stride));
  const char* const heights = std::ranges::copy(text, &padded[stride]).out - text.size();
  Uphill* const cells = cells_.get();
  const auto forEachAt = [&](char height, auto visit) {
    forEachByteWhere(
        text, [=](const char* at) { return hn::Eq(loadBytes(at), repeatByte(height)); }, visit);
  };

  cells[0] = {};
  forEachAt('9', [&](int offset) {
    cells[offset + 1] = summitAt(map.pointOfOffset(offset), map.height);
  });
#pragma clang loop unroll(disable)
  for (char height = '8'; height >= '0'; --height) {
    // A mask from a table, since compilers turn the comparison into a branch.
    std::array<std::int8_t, 64> climbs{};
    climbs[height + 1] = -1;
    std::int64_t score = 0;
    std::int64_t rating = 0;
    forEachAt(height, [&](int offset) {
      std::uint64_t summits = 0;
      std::uint64_t moreSummits = 0;
      std::uint64_t trails = 0;
      for (const int next : {offset - stride, offset - 1, offset + 1, offset + stride}) {
        const Uphill& above = cells[(next + 1) & climbs[static_cast<std::uint8_t>(heights[next])]];
        summits |= above.summits;
        moreSummits |= above.moreSummits;
        trails += above.trails;
      }
      const Uphill here{summits, moreSummits, trails};
      cells[offset + 1] = here;
      if (height != '0') return;
      score += here.score();
      rating += here.rating();
    });
    totalScore = score;
    totalRating = rating;
  }
}

TextGrid parse(std::string_view text) {
  static constexpr CharSet kHeights{"0-9."};
  return parseGrid(text, kHeights, "a digit or .");
}

void solve(Job& job) {
  const Survey survey(parse(job.text));
  job.answer(1, survey.totalScore);
  job.answer(2, survey.totalRating);
}

}  // namespace puzzlescope::y2024::day10
