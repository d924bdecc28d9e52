// The ways to make a design's first n stripes are the sum, over the towels that end at stripe n,
// of the ways to make what comes before that towel. An automaton gives those towels' lengths with
// one lookup a stripe, as masks, so the loop has no branch to mispredict.

#include "solver.hpp"

#include <algorithm>
#include <bit>

#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "text/scanner.hpp"

namespace puzzlescope::y2024::day19 {
namespace {

constexpr std::size_t kMostTowelStripes = 1'000'000;

}  // namespace

Towels::Towels(std::span<const std::string_view> towels) {
  std::size_t capacity = 1;
  std::uint32_t letters = 0;
  for (const std::string_view towel : towels) {
    capacity += towel.size();
    longest_ = std::max(longest_, towel.size());
#pragma clang loop vectorize(disable) unroll(disable)
    for (const char stripe : towel) letters |= 1U << (stripe & 31);
  }
  moves_ = std::vector<int>(capacity * (std::popcount(letters) + 1));
  columns_.fill(moves_.data());
  for (; letters != 0; letters &= letters - 1) {
    columns_[std::countr_zero(letters)] = &moves_[capacity * ++colours_];
  }
  states_ = std::vector<State>(capacity);
  buildTrie(towels);
  linkSuffixes();
}

void Towels::buildTrie(std::span<const std::string_view> towels) {
  int states = 1;
  for (const std::string_view towel : towels) {
    int state = 0;
    for (const char stripe : towel) {
      int& child = columns_[stripe & 31][state];
      const int isNew = child == 0 ? 1 : 0;
      state = child += states & -isNew;
      states += isNew;
    }
    states_[state].length = length(towel);
  }
  size_ = states;
}

void Towels::linkSuffixes() {
  struct Visit {
    int state, suffix;
  };
  const auto queue = scratch<Visit>(size_ + 1);
  queue[0] = {0, 0};
  for (int head = 0, tail = 1; head < tail; ++head) {
    const auto [number, suffix] = queue[head];
    State& state = states_[number];
    const State& inherited = states_[suffix];
    state.shorter = inherited.length > 0 ? suffix : inherited.shorter;
    state.endings = inherited.endings;
    if (state.length > 4 && state.length <= kShortDesign) {
      state.endings.hasMore = state.endings.longer != 0;
      state.endings.longer = static_cast<std::uint8_t>(kShortDesign + 1 - state.length);
    } else if (state.length > 0 && state.length <= 4) {
      state.endings.masks[state.length - 1] = -1;
    }
    for (int colour = 1; colour <= colours_; ++colour) {
      int* const column = &moves_[states_.size() * colour];
      const int child = column[number];
      const int fallback = number == 0 ? 0 : column[suffix];
      queue[tail] = {child, fallback};
      tail += child != 0 ? 1 : 0;
      column[number] = child != 0 ? child : fallback;
    }
  }
}

std::uint64_t Towels::countShort(std::string_view design) {
  std::uint64_t* here = &ways_[kShortDesign + 1];
  *here = 1;
  // The latest three counts stay in registers.
  std::uint64_t oneBack = 1, twoBack = 0, threeBack = 0;
  unsigned number = 0;
  for (const char stripe : design) {
    number = columns_[stripe & 31][number];
    const Endings& endings = states_[number].endings;
    ++here;
    std::uint64_t sum = (here - kShortDesign - 1)[endings.longer];
    sum += (here[-4] & endings.masks[3]) + (threeBack & endings.masks[2]);
    sum += (twoBack & endings.masks[1]) + (oneBack & endings.masks[0]);
    if (endings.hasMore) [[unlikely]] {
      sum = *here = 0;
      for (int towel = static_cast<int>(number); towel != 0; towel = states_[towel].shorter) {
        sum += *(here - states_[towel].length);
      }
    }
    *here = sum;
    threeBack = twoBack;
    twoBack = oneBack;
    oneBack = sum;
  }
  return oneBack;
}

[[gnu::cold, gnu::noinline]] void Towels::forEachPlacing(std::string_view design,
                                                         FunctionRef<bool(int, int)> goesOn) const {
  int state = 0;
  for (int end = 1; end <= length(design); ++end) {
    state = next(state, design[end - 1]);
    for (int towel = state; towel != 0; towel = states_[towel].shorter) {
      if (states_[towel].length > 0 && !goesOn(end - states_[towel].length, end)) return;
    }
  }
}

[[gnu::cold, gnu::noinline]] UInt128 Towels::countSlowly(std::string_view design, Budget& budget) {
  if (recent_.empty()) {
    recent_ =
        std::vector<UInt128>(std::bit_ceil(std::max<std::size_t>(longest_, kShortDesign) + 1));
  }
  const int mask = length(recent_) - 1;
  int cleared = 0;
  const auto clearTo = [&](int end) {
    while (cleared < end) recent_[++cleared & mask] = 0;
  };
  recent_[0] = 1;
  forEachPlacing(design, [&](int start, int end) {
    clearTo(end);
    recent_[end & mask] = addWays(recent_[end & mask], recent_[start & mask]);
    return budget.spend();
  });
  clearTo(length(design));
  return recent_[length(design) & mask];
}

[[gnu::noinline]] UInt128 Towels::count(std::string_view design, Budget& budget) {
  return length(design) <= kShortDesign ? countShort(design) : countSlowly(design, budget);
}

[[gnu::cold, gnu::noinline]] Order parse(std::string_view text) {
  Order order;
  order.towels.reserve(512);
  order.designs.reserve(512);
  Scanner scanner(text);
  std::size_t stripes = 0;
  while (order.towels.empty() || scanner.accept(',')) {
    scanner.accept(' ');
    order.towels.push_back(scanner.word(kLowercase, "a towel in lowercase letters"));
    stripes += order.towels.back().size();
  }
  if (stripes > kMostTowelStripes) fail(text.data(), "the towels have over a million stripes");
  scanner.expect("\n\n");
  while (!scanner.atEnd()) {
    order.designs.push_back(scanner.word(kLowercase, "a design in lowercase letters"));
    scanner.expect('\n');
  }
  return order;
}

[[gnu::cold]] void solve(Job& job) {
  const Order order = parse(job.text);
  Towels towels(order.towels);
  Budget budget(kMostPlacings, &job);
  int possible = 0;
  UInt128 total = 0;
  for (const std::string_view design : order.designs) {
    const UInt128 ways = towels.count(design, budget);
    possible += ways > 0 ? 1 : 0;
    total = addWays(total, ways);
  }
  if (budget.isSpent()) {
    for (const int part : {1, 2}) job.overBudget(part);
    return;
  }
  job.answer(1, possible);
  if (total == kTooMany) {
    job.undecided(2, "The number of ways does not fit 128 bits.");
  } else {
    job.answer(2, total);
  }
}

}  // namespace puzzlescope::y2024::day19
