// The ways to make a design's first n stripes are the sum, over the towels that end at stripe n,
// of the ways to make what comes before that towel. An automaton gives those towels' lengths with
// one lookup a stripe, padded to a fixed number, so the loop has no branch to mispredict.

#include "solver.hpp"

#include <algorithm>
#include <bit>

#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "text/scanner.hpp"

namespace puzzlescope::y2024::day19 {
namespace {

constexpr std::size_t kMostTowelStripes = 1'000'000;
/// Seldom do more towels than this end at one stripe.
constexpr int kUsualEndings = 5;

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
    const auto own = static_cast<std::uint64_t>(state.length <= kShortDesign ? state.length : 0);
    const auto others = std::bit_cast<std::uint64_t>(inherited.lengths);
    state.lengths = std::bit_cast<decltype(state.lengths)>(others << (own > 0 ? 8 : 0) | own);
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

std::uint64_t Towels::countShort(std::string_view design) const {
  std::array<std::uint64_t, kShortDesign + 1> ways;
  std::uint64_t* here = ways.data();
  *here = 1;
  int number = 0;
  for (const char stripe : design) {
    number = next(number, stripe);
    const State* state = &states_[number];
    // A padding length reads this zero.
    *++here = 0;
    std::uint64_t sum = 0;
    if (state->lengths[kUsualEndings] == 0) [[likely]] {
      for (int i = 0; i < kUsualEndings; ++i) sum += *(here - state->lengths[i]);
    } else {
      for (; state != states_.data(); state = &states_[state->shorter])
        sum += *(here - state->length);
    }
    *here = sum;
  }
  return *here;
}

[[gnu::noinline]] void Towels::forEachPlacing(std::string_view design,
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

[[gnu::noinline]] Order parse(std::string_view text) {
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

void solve(Job& job) {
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
