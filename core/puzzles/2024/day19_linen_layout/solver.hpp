#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "math/function_ref.hpp"
#include "math/integers.hpp"
#include "puzzle/budget.hpp"

namespace puzzlescope::y2024::day19 {

/// Counts stop here.
inline constexpr UInt128 kTooMany = ~UInt128{0};
/// How many towel placings may be tried in long designs.
inline constexpr std::int64_t kMostPlacings = 100'000'000;
/// Up to this length, a design's ways fit 64 bits whatever the towels.
inline constexpr int kShortDesign = 64;

constexpr UInt128 addWays(UInt128 a, UInt128 b) { return a + b < a ? kTooMany : a + b; }

struct Order {
  std::vector<std::string_view> towels;
  std::vector<std::string_view> designs;
};

/// An Aho-Corasick automaton: fed a design, it tells at each stripe which towels end there.
class Towels {
 public:
  explicit Towels(std::span<const std::string_view> towels);

  /// The ways to make a design. Means nothing once the budget is spent.
  UInt128 count(std::string_view design, Budget& budget);
  /// The same for any length. With a short design, waysTo then holds every prefix's count.
  UInt128 countSlowly(std::string_view design, Budget& budget);
  UInt128 waysTo(int stripes) const { return recent_[stripes]; }

  /// Visits the start and end of every towel that fits, by rising end, longest first.
  void forEachPlacing(std::string_view design, FunctionRef<bool(int start, int end)> goesOn) const;
  int size() const { return size_; }

 private:
  /// The towels that end at a stripe, in a form that needs no branches.
  struct Endings {
    /// All ones for each of the lengths 1 to 4 that is there.
    std::array<std::int8_t, 4> masks;
    /// A longer one's length, taken from kShortDesign + 1; 0 for none.
    std::uint8_t longer;
    bool hasMore;
  };

  /// The longest beginning of a towel that the stripes so far end in.
  struct State {
    Endings endings;
    /// Of the towel that this is, or 0.
    int length;
    /// The state of the longest shorter towel that ends here, or 0.
    int shorter;
  };

  void buildTrie(std::span<const std::string_view> towels);
  void linkSuffixes();
  std::uint64_t countShort(std::string_view design);
  int next(int state, char stripe) const { return columns_[stripe & 31][state]; }

  std::vector<State> states_;
  std::vector<int> moves_;
  /// For each letter, the next state by state. Letters in no towel share a column of zeros.
  std::array<int*, 32> columns_{};
  int colours_ = 0;
  int size_ = 0;
  std::size_t longest_ = 0;
  /// A short design's ways by prefix, after zeros that stand in for a towel that is not there.
  std::array<std::uint64_t, 2 * kShortDesign + 2> ways_{};
  /// A ring of the latest prefixes' counts.
  std::vector<UInt128> recent_;
};

Order parse(std::string_view text);

}  // namespace puzzlescope::y2024::day19
