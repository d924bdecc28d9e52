#include "math/random.hpp"

#include <utility>

#include "math/lists.hpp"

namespace puzzlescope {

// SplitMix64.
std::uint64_t Random::next() {
  std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
  mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9;
  mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB;
  return mixed ^ mixed >> 31;
}

int Random::below(int count) { return static_cast<int>(next() % static_cast<unsigned>(count)); }

int Random::between(int low, int high) { return low + below(high - low + 1); }

bool Random::percent(int chance) { return below(100) < chance; }

char Random::pick(std::string_view choices) { return choices[below(length(choices))]; }

std::vector<int> Random::permutation(int count) {
  std::vector<int> order(count);
  for (int i = 0; i < count; ++i) {
    order[i] = i;
    std::swap(order[i], order[below(i + 1)]);
  }
  return order;
}

}  // namespace puzzlescope
