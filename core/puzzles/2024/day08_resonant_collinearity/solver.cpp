// Each antenna is paired with the earlier ones of its frequency. Part 1 marks the cell one gap
// beyond each end. Part 2 marks the whole line, in steps of the gap divided by its greatest common
// divisor, since a gap of 4,2 has a cell in its middle too.

#include "solver.hpp"

#include <array>
#include <cstdlib>
#include <numeric>

#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "text/byte_masks.hpp"
#include "text/prepared_text.hpp"

namespace puzzlescope::y2024::day08 {
namespace {

constexpr std::int64_t kMostPairs = 30'000'000;
constexpr std::int64_t kMostLineCells = 600'000'000;

/// For each small number, a bit for each prime that divides it.
constexpr auto kPrimeFactors = [] {
  std::array<std::uint32_t, 64> factors{~0U};
  int primes = 0;
  for (int number = 2; number < length(factors); ++number) {
    if (factors[number] != 0) continue;
    for (int multiple = number; multiple < length(factors); multiple += number) {
      factors[multiple] |= 1U << primes;
    }
    ++primes;
  }
  return factors;
}();

[[gnu::noinline]] Point reduce(Point gap) {
  const int divisor = std::gcd(gap.x, gap.y);
  return {gap.x / divisor, gap.y / divisor};
}

bool isOnMap(Extent map, Point cell) {
  return (static_cast<unsigned>(cell.x) < static_cast<unsigned>(map.width)) &
         (static_cast<unsigned>(cell.y) < static_cast<unsigned>(map.height));
}

/// Cells, some of them marked.
class Antinodes {
 public:
  [[gnu::noinline]] explicit Antinodes(Extent map)
      : map_(map), marks_(map.area() + PreparedText::kPadding) {}

  /// A cell off the map goes to a spare place, which saves a branch that cannot be predicted.
  void mark(Point cell) { marks_[isOnMap(map_, cell) ? map_.indexOf(cell) : map_.area()] = 1; }

  /// Gives how many cells it marked.
  int markRay(Point cell, Point step) {
    char* const marks = marks_.data();
    const Extent map = map_;
    int count = 0;
    for (; isOnMap(map, cell); cell = cell + step, ++count) marks[map.indexOf(cell)] = 1;
    return count;
  }

  [[gnu::noinline]] int count() {
    marks_[map_.area()] = 0;
    return countByte({marks_.data(), static_cast<std::size_t>(map_.area())}, 1);
  }

 private:
  Extent map_;
  std::vector<char> marks_;
};

}  // namespace

[[gnu::noinline]] City parse(std::string_view text) {
  static constexpr CharSet kCells{".#0-9a-zA-Z"};
  City city{parseGrid(text, kCells, "a letter, a digit or ."), {}};
  constexpr int kUsualAntennas = 256;
  city.antennas.reserve(kUsualAntennas);
  // By frequency. The last one's index is one too high, so that both can start at zero.
  std::array<int, 128> last{};
  std::array<int, 128> seen{};
  forEachByteWhere(
      text, [](const char* at) { return hn::Gt(loadBytes(at), repeatByte('.')); },
      [&](int offset) {
        const auto frequency = static_cast<std::uint8_t>(text[offset]);
        city.antennas.push_back({city.map.pointOfOffset(offset), last[frequency] - 1});
        last[frequency] = length(city.antennas);
        city.pairs += seen[frequency]++;
      });
  return city;
}

Point latticeStep(Point gap) {
  const int across = std::abs(gap.x);
  const int down = std::abs(gap.y);
  if ((across | down) < length(kPrimeFactors) &&
      (kPrimeFactors[across] & kPrimeFactors[down]) == 0) {
    return gap;
  }
  return reduce(gap);
}

void solve(Job& job) {
  const City city = parse(job.text);
  if (city.pairs > kMostPairs) {
    for (const int part : {1, 2}) job.overBudget(part);
    return;
  }
  Antinodes beyondEnds(city.map);
  Antinodes inLine(city.map);
  std::int64_t cellsLeft = kMostLineCells;
  const Antenna* const antennas = city.antennas.data();
  for (const Antenna& antenna : city.antennas) {
    const Point one = antenna.at;
    for (int partner = antenna.previous; partner >= 0; partner = antennas[partner].previous) {
      const Point other = antennas[partner].at;
      beyondEnds.mark(one * 2 - other);
      beyondEnds.mark(other * 2 - one);
      if (cellsLeft < 0) continue;
      const Point step = latticeStep(one - other);
      cellsLeft -= inLine.markRay(one, step) + inLine.markRay(one - step, step * -1);
    }
  }
  job.answer(1, beyondEnds.count());
  if (cellsLeft < 0) {
    job.overBudget(2);
  } else {
    job.answer(2, inLine.count());
  }
}

}  // namespace puzzlescope::y2024::day08
