#include "math/lists.hpp"
#include "puzzle/puzzle.hpp"
#include "solver.hpp"
#include "text/input_error.hpp"

namespace puzzlescope::y2015::day17 {

extern const About kAbout{
    .title = "No Such Thing as Too Much",
    .summary =
        "Count the sets of containers that hold exactly 150 litres when full, then only those "
        "sets that use as few containers as possible.",
    .settings = {&kLitres},
    .trickyCases = {
        {"Twins", "Containers of one size are still different containers.",
         "75\n50\n75\n50\n75\n50\n"},
        {"Largest first fails", "The fewest containers need not include the largest.",
         "100\n75\n20\n75\n30\n"},
        {"All or one", "A set may be a single container, or all the others.", "150\n40\n60\n50\n"},
    }};

Fit judgeFit(std::string_view text) {
  const std::vector<int> sizes = parse(text);
  const int count = length(sizes);
  bool rises = true;
  bool fit = true;
  std::int64_t total = 0;
  for (int i = 0; i < count; ++i) {
    rises = rises && (i == 0 || sizes[i] > sizes[i - 1]);
    fit = fit && sizes[i] <= kLitres.fallback;
    total += sizes[i];
  }
  if (count == 1 || (!fit && count > 100)) failExpecting(text.data(), "a list of container sizes");
  // The weights of day 24 are distinct and in order, or at least have a total that can be shared.
  if (rises || !fit) return Fit::kPossible;
  if (count >= 18 && count <= 22) return Fit::kTypical;
  return total % 3 == 0 || total % 4 == 0 ? Fit::kPossible : Fit::kLikely;
}

}  // namespace puzzlescope::y2015::day17
