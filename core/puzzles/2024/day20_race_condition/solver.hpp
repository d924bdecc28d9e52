#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "grid/maze.hpp"
#include "math/function_ref.hpp"
#include "puzzle/settings.hpp"

namespace puzzlescope::y2024::day20 {

inline constexpr Setting kSaving{.key = "saving",
                                 .label = "Least saving that counts",
                                 .fallback = 100,
                                 .min = 1,
                                 .max = 16'000'000};
inline constexpr Setting kShortCheat{
    .key = "short", .label = "Longest cheat in part 1", .fallback = 2, .min = 1, .max = 1000};
inline constexpr Setting kLongCheat{
    .key = "cheat", .label = "Longest cheat in part 2", .fallback = 20, .min = 1, .max = 1000};

/// The story's tables, which slips point into. Chapter n is part n.
enum { kTileTable, kSavingTable };

struct Rules {
  int longest;
  int leastSaving;
  /// What a step of a cheat takes. Only a slip makes it free.
  int pace = 1;
};

Rules rulesOf(const Settings& settings, int part);

/// The track timed from both ends.
class Race {
 public:
  static constexpr int kUnreached = 1 << 29;

  explicit Race(std::string_view text);

  bool canFinish() const { return fairTime != kUnreached; }
  /// The cells times the cheats' offsets: what either function below has to try.
  std::int64_t work(Rules rules) const;
  bool isAffordable(Rules rules) const;
  /// For each of `reached`, how many cheats from it save enough.
  std::vector<int> countCheats(Rules rules) const;
  /// Visits those cheats from one tile, one by one.
  void forEachCheat(int offset, Rules rules, FunctionRef<void(Point to, int saving)> visit) const;

  Maze track;
  /// By offset in the text.
  std::vector<int> fromStart;
  std::vector<int> toEnd;
  /// Offsets, nearest the start first.
  std::vector<int> reached;
  int fairTime;
};

}  // namespace puzzlescope::y2024::day20
