#include "puzzle/puzzle.hpp"
#include "solver.hpp"
#include "text/input_error.hpp"
#include "text/number_column.hpp"

namespace puzzlescope::y2015::day24 {

extern const About kAbout{
    .title = "It Hangs in the Balance",
    .summary =
        "Split the packages into three groups of equal weight, then four. The front group must "
        "have as few as possible, and among those the least product of weights, its entanglement.",
    .trickyCases = {
        {"The rest must split", "The best-looking front group leaves packages that cannot balance.",
         "2\n3\n5\n9\n10\n14\n17\n22\n23\n24\n"},
        {"Fewest comes first", "A larger group has a smaller product, but does not count.",
         "1\n2\n3\n4\n6\n8\n21\n22\n23\n"},
        {"No balance", "The total divides, yet no split exists.", "2\n2\n2\n2\n2\n2\n12\n"},
    }};

Fit judgeFit(std::string_view text) {
  const std::vector<int> weights = parseColumn(text, 1, kHeaviestPackage, kMostPackages);
  const int count = length(weights);
  if (count < 3) failExpecting(text.data(), "a list of weights");
  std::int64_t total = 0;
  bool rises = true;
  for (int i = 0; i < count; ++i) {
    total += weights[i];
    rises = rises && (i == 0 || weights[i] > weights[i - 1]);
  }
  // The containers of day 17 are in no order, and sizes repeat.
  if (!rises || total % 12 != 0 || count < 8) return Fit::kPossible;
  return count >= 20 ? Fit::kTypical : Fit::kLikely;
}

}  // namespace puzzlescope::y2015::day24
