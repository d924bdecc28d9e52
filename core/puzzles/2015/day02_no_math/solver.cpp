// The smallest face and the shortest way round both belong to the two shortest sides.

#include "solver.hpp"

#include "puzzle/job.hpp"
#include "text/scanner.hpp"

namespace puzzlescope::y2015::day02 {
namespace {

constexpr int kLongestSide = 1'000'000;

[[gnu::noinline]] std::int64_t readAnySide(Scanner& scanner, char after) {
  const std::int64_t side = scanner.natural(kLongestSide);
  scanner.expect(after);
  return side;
}

/// Sides of one digit and of two come at random, so they are told apart without a branch.
[[gnu::always_inline]] inline std::int64_t readSide(Scanner& scanner, char after) {
  const char* const at = scanner.position();
  const int second = isDigit(at[1]) ? 1 : 0;
  if (!isDigit(at[0]) || at[1 + second] != after) [[unlikely]] {
    Scanner rest = scanner;
    const std::int64_t side = readAnySide(rest, after);
    scanner = rest;
    return side;
  }
  scanner.moveTo(at + 2 + second);
  return (at[0] - '0') * 10 * second + (at[second] - '0');
}

[[gnu::always_inline]] inline Present readPresent(Scanner& scanner) {
  return {readSide(scanner, 'x'), readSide(scanner, 'x'), readSide(scanner, '\n')};
}

}  // namespace

[[gnu::cold]] std::vector<Present> parse(std::string_view text) {
  std::vector<Present> presents(countLines(text));
  Scanner scanner(text);
  for (Present& present : presents) {
    present = {readAnySide(scanner, 'x'), readAnySide(scanner, 'x'), readAnySide(scanner, '\n')};
  }
  return presents;
}

void solve(Job& job) {
  UInt128 paper = 0;
  UInt128 ribbon = 0;
  for (Scanner scanner(job.text); !scanner.atEnd();) {
    const Present present = readPresent(scanner).sorted();
    paper += static_cast<std::uint64_t>(present.need(1));
    ribbon += static_cast<std::uint64_t>(present.need(2));
  }
  job.answer(1, paper);
  job.answer(2, ribbon);
}

}  // namespace puzzlescope::y2015::day02
