// Conway saw that a look-and-say string splits into elements that never touch again, and that all
// strings decay into the same 92 and a few more. So only a count of each element is needed. The
// compiler finds the 92 by following the digit 3; whatever else turns up is explored at run time.

#include "solver.hpp"

#include <algorithm>
#include <utility>

#include "math/lists.hpp"
#include "puzzle/budget.hpp"
#include "puzzle/job.hpp"
#include "rules.hpp"
#include "text/scanner.hpp"

namespace puzzlescope::y2015::day10 {
namespace {

/// In digits read aloud.
constexpr std::int64_t kMostWork = 80'000'000;
/// The work that an exotic element counts as.
constexpr int kElementWork = 80;

struct PeriodicTable {
  struct Decay {
    std::uint8_t from, to;
  };

  consteval PeriodicTable() {
    add("3");
    int others = 0;
    std::array<bool, kCommonElements> hasParent{};
    for (std::uint8_t element = 0; element < size; ++element) {
      std::array<char, 100> room{};
      forEachElement(say(digitsOf(element), room.data()), [&](std::string_view piece) {
        const std::uint8_t product = add(piece);
        if (std::exchange(hasParent[product], true)) {
          otherDecays[others++] = {element, product};
        } else {
          firstParent[product] = element;
        }
      });
    }
    isFull = size == kCommonElements && others == length(otherDecays);
  }

  constexpr std::string_view digitsOf(int element) const {
    return {&digits[starts[element]],
            static_cast<std::size_t>(starts[element + 1] - starts[element])};
  }

  /// The element's number, or `size`.
  constexpr std::uint8_t find(std::string_view piece) const {
    std::uint8_t element = 0;
    while (element < size && digitsOf(element) != piece) ++element;
    return element;
  }

  constexpr std::uint8_t add(std::string_view piece) {
    const std::uint8_t element = find(piece);
    if (element < size) return element;
    std::ranges::copy(piece, &digits[starts[size]]);
    starts[size + 1] = static_cast<std::uint16_t>(starts[size] + piece.size());
    return size++;
  }

  std::array<char, 1600> digits{};
  std::array<std::uint16_t, kCommonElements + 1> starts{};
  std::array<std::uint8_t, kCommonElements> firstParent{};
  std::array<Decay, 52> otherDecays{};
  std::uint8_t size = 0;
  bool isFull = false;
};

constexpr PeriodicTable kTable;
static_assert(kTable.isFull);

}  // namespace

[[gnu::cold]] Chemistry::Chemistry(std::string_view digits) : start(kCommonElements) {
  forEachElement(digits, [&](std::string_view piece) {
    const int element = elementOf(piece);
    ++start[element];
  });
  if (!exotics_.empty()) exploreExotics();
}

[[gnu::cold, gnu::noinline]] int Chemistry::elementOf(std::string_view digits) {
  const int piece = pieces_.add(digits);
  if (piece < length(elements_)) return elements_[piece];
  int element = kTable.find(digits);
  if (element == kCommonElements) {
    element = length(start);
    exotics_.push_back(piece);
    start.push_back(0);
  }
  elements_.push_back(element);
  return element;
}

[[gnu::cold, gnu::noinline]] void Chemistry::exploreExotics() {
  Budget budget(kMostWork);
  // By element: one past its latest decay, so that a repeated product adds to that.
  std::vector<int> latest(kCommonElements);
  for (int from = kCommonElements; from < length(start); ++from) {
    const std::string_view digits = digitsOf(from);
    isComplete = budget.spend(length(digits) + kElementWork);
    if (!isComplete) return;
    const int first = length(exoticDecays_);
    std::string& room = storage_.emplace_front(2 * digits.size(), '\0');
    forEachElement(say(digits, room.data()), [&](std::string_view piece) {
      const int to = elementOf(piece);
      while (to >= length(latest)) latest.push_back(0);
      if (latest[to] <= first) {
        exoticDecays_.push_back({from, to, 0});
        latest[to] = length(exoticDecays_);
      }
      ++exoticDecays_[latest[to] - 1].times;
    });
  }
}

std::string_view Chemistry::digitsOf(int element) const {
  return element < kCommonElements ? kTable.digitsOf(element)
                                   : pieces_[exotics_[element - kCommonElements]];
}

[[gnu::noinline]] void Chemistry::advance(Counts& counts, int rounds) const {
  Counts spare(counts.size());
  for (; rounds > 0; --rounds, counts.swap(spare)) {
    const std::uint64_t* const now = counts.data();
    std::uint64_t* const next = spare.data();
#pragma clang loop unroll_count(4) vectorize(disable)
    for (int element = 0; element < kCommonElements; ++element)
      next[element] = now[kTable.firstParent[element]];
#pragma clang loop unroll_count(4)
    for (const auto [from, to] : kTable.otherDecays) next[to] += now[from];
    std::fill(next + kCommonElements, next + spare.size(), 0);
    for (const Decay& decay : exoticDecays_) next[decay.to] += now[decay.from] * decay.times;
  }
}

[[gnu::noinline]] UInt128 Chemistry::lengthOf(const Counts& counts) const {
  UInt128 total = 0;
#pragma clang loop unroll(disable)
  for (int element = 0; element < length(counts); ++element)
    total += counts[element] * digitsOf(element).size();
  return total;
}

[[gnu::cold]] UInt128 Chemistry::lengthAfter(int rounds) const {
  Counts counts = start;
  advance(counts, rounds);
  return lengthOf(counts);
}

[[gnu::cold]] std::string_view parse(std::string_view text) {
  Scanner scanner(text);
  const std::string_view digits = scanner.word(kDigits, "digits");
  scanner.expect('\n');
  scanner.expectEnd();
  return digits;
}

[[gnu::cold]] void solve(Job& job) {
  const Chemistry chemistry(parse(job.text));
  Counts counts;
  int done = kMostRounds + 1;
  for (int part = 1; part <= 2; ++part) {
    const int rounds = job.settings.small(kRounds[part - 1]);
    if (!chemistry.isComplete) {
      job.overBudget(part);
      continue;
    }
    if (rounds < done) {
      counts = Counts(chemistry.start);
      done = 0;
    }
    chemistry.advance(counts, rounds - done);
    done = rounds;
    job.answer(part, chemistry.lengthOf(counts));
  }
}

}  // namespace puzzlescope::y2015::day10
