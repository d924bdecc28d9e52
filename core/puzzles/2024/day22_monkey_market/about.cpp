#include <algorithm>

#include "puzzle/puzzle.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day22 {

extern const About kAbout{
    .title = "Monkey Market",
    .summary =
        "Each buyer's secret number is scrambled again and again, and its last digit is a price. "
        "Sum the final secrets, then find the four price changes that make the best signal to "
        "sell.",
    .settings = {&kRounds},
    .trickyCases = {
        {"Zero stays zero", "Every price is 0, and so is every total.", "0\n"},
        {"Past 24 bits", "The first price comes from the secret before it is pruned.",
         "16777221\n4000000009\n", "rounds=4"},
        {"Twins", "Each buyer sells once, but two alike both sell.", "90210\n90210\n"},
    }};

Fit judgeFit(std::string_view text) {
  const std::vector<std::int64_t> secrets = parse(text);
  // Other columns of numbers are short, and their numbers small.
  if (secrets.size() < 2 || std::ranges::max(secrets) < 1000) return Fit::kPossible;
  return secrets.size() < 100 ? Fit::kLikely : Fit::kTypical;
}

}  // namespace puzzlescope::y2024::day22
