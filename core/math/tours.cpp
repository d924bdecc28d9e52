#include "math/tours.hpp"

#include <algorithm>
#include <bit>

#include "math/lists.hpp"
#include "math/simd.hpp"

namespace puzzlescope {
namespace {

/// Far dearer than any tour, yet a tour of nothing else does not overflow.
constexpr std::int64_t kNoLink = Links::kLargest * 1000;
constexpr std::size_t kRowBlock = 8;

}  // namespace

[[gnu::cold, gnu::noinline]] Links::Links() {
  for (auto& row : values) row.fill(kAbsent);
}

void Links::refuse(int from, int to, const char* line) const {
  fail(line, from == to ? "{} is paired with itself" : "{} and {} already have a different value",
       names[from], names[to]);
}

Tours::Tours(const Links& links, Goal goal, Shape shape)
    : links_(links),
      sign_(goal == kLeast ? 1 : -1),
      stops_(links.names.size() - (shape == kClosed ? 1 : 0)),
      base_(shape == kClosed ? stops_ : -1),
      rowLength_((stops_ + kRowBlock - 1) / kRowBlock * kRowBlock) {
  std::int64_t largest = 0;
  for (int from = 0; from < links.names.size(); ++from) {
#pragma clang loop vectorize(disable) unroll(disable)
    for (int to = 0; to < links.names.size(); ++to) {
      largest = std::max(largest, std::abs(linkCost(from, to)));
    }
  }
  if (largest < INT32_MAX / (kMostPlaces + 2)) {
    narrow_ = fillTable<std::int32_t>();
  } else {
    wide_ = fillTable<std::int64_t>();
  }
}

std::int64_t Tours::linkCost(int from, int to) const {
  if (from < 0 || to < 0 || from == to) return 0;
  const std::int64_t value = links_.values[from][to];
  return value == Links::kAbsent ? kNoLink : value * sign_;
}

// A set's row holds the cost of going on to each place, so each possible last stop updates a whole
// vector of places at once. Entries for places inside the set are never read.
template <class Cost>
std::unique_ptr<Cost[]> Tours::fillTable() const {
  const std::size_t rowLength = rowLength_;
  auto table = scratch<Cost>(rowLength << stops_);
  std::array<Cost, std::size_t{kMostPlaces} * Roster::kCapacity> legs;
  for (int from = -1; from < stops_; ++from) {
    Cost* const row = from < 0 ? table.get() : &legs[from * rowLength];
#pragma clang loop vectorize(disable) unroll(disable)
    for (int to = 0; to < static_cast<int>(rowLength); ++to) {
      row[to] = static_cast<Cost>(to < stops_ ? linkCost(from < 0 ? base_ : from, to) : 0);
    }
  }
  const hn::CappedTag<Cost, kRowBlock / 2> lanes;
  const std::size_t half = hn::Lanes(lanes);
  Cost* const rows = table.get();
  const unsigned lastSet = everyStop();
  for (unsigned set = 1; set < lastSet; ++set) {
    for (std::size_t next = 0; next < rowLength; next += 2 * half) {
      auto low = hn::Set(lanes, hwy::HighestValue<Cost>());
      auto high = low;
      for (unsigned rest = set; rest != 0; rest &= rest - 1) {
        const std::size_t last = std::countr_zero(rest);
        const auto before = hn::Set(lanes, rows[(set ^ (rest & -rest)) * rowLength + last]);
        const Cost* const leg = &legs[last * rowLength + next];
        low = hn::Min(low, hn::Add(before, hn::LoadU(lanes, leg)));
        high = hn::Min(high, hn::Add(before, hn::LoadU(lanes, leg + half)));
      }
      hn::StoreU(low, lanes, rows + set * rowLength + next);
      hn::StoreU(high, lanes, rows + set * rowLength + next + half);
    }
  }
  return table;
}

std::int64_t Tours::cost(unsigned set, int next) const {
  const std::size_t index = set * rowLength_ + next;
  return narrow_ ? narrow_[index] : wide_[index];
}

[[gnu::cold, gnu::noinline]] int Tours::lastStop(unsigned set, int next) const {
  int best = 0;
  std::int64_t least = INT64_MAX;
  for (unsigned rest = set; rest != 0; rest &= rest - 1) {
    const int last = std::countr_zero(rest);
    const std::int64_t through = cost(set ^ 1U << last, last) + linkCost(last, next);
    if (through >= least) continue;
    least = through;
    best = last;
  }
  return best;
}

[[gnu::cold, gnu::noinline]] std::int64_t Tours::total(unsigned set) const {
  const int last = lastStop(set, base_);
  const std::int64_t least = cost(set ^ 1U << last, last) + linkCost(last, base_);
  return least > kNoLink / 2 ? Links::kAbsent : least * sign_;
}

[[gnu::cold, gnu::noinline]] std::vector<int> Tours::route(unsigned set) const {
  std::vector<int> stops;
  if (total(set) == Links::kAbsent) return stops;
  for (int next = base_; set != 0; set ^= 1U << next) {
    next = lastStop(set, next);
    stops.push_back(next);
  }
  return stops;
}

}  // namespace puzzlescope
