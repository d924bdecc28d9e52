#include "puzzle/puzzle.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day15 {

extern const About kAbout{
    .title = "Science for Hungry People",
    .summary =
        "Share 100 teaspoons among ingredients so that the product of four property totals is "
        "highest, a negative total counting as 0. Then do it with exactly 500 calories.",
    .settings = {&kTeaspoons, &kCalories},
    .trickyCases = {
        {"Two negatives", "Negative totals become 0 before they are multiplied.",
         "Oats: capacity 1, durability 1, flavor 1, texture 1, calories 4\n"
         "Tar: capacity -3, durability -3, flavor 2, texture 2, calories 9\n"},
        {"Left on the shelf", "The best recipe may use none of an ingredient.",
         "Oats: capacity 3, durability 1, flavor 2, texture 1, calories 4\n"
         "Tar: capacity -1, durability -1, flavor 0, texture 0, calories 5\n"
         "Jam: capacity 1, durability 2, flavor 1, texture 3, calories 6\n"},
        {"Calories out of reach", "No recipe may have the right calories.",
         "Oats: capacity 1, durability 2, flavor 3, texture 4, calories 4\n"},
    }};

Fit judgeFit(std::string_view text) {
  const Pantry pantry(text);
  return Fit::kTypical;
}

}  // namespace puzzlescope::y2015::day15
