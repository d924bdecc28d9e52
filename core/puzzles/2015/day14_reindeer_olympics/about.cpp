#include "puzzle/puzzle.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day14 {

extern const About kAbout{
    .title = "Reindeer Olympics",
    .summary =
        "Reindeer race in bursts, with a rest after each. Find the greatest distance, then the "
        "best score when every second in the lead earns a point.",
    .settings = {&kSeconds},
    .trickyCases = {
        {"Stopped in flight", "The race ends partway through a burst.",
         "Ash can fly 7 km/s for 6 seconds, but then must rest for 4 seconds.\n", "seconds=23"},
        {"Neck and neck", "All who share the lead get a point.",
         "Ash can fly 6 km/s for 1 seconds, but then must rest for 5 seconds.\n"
         "Elm can fly 3 km/s for 2 seconds, but then must rest for 3 seconds.\n",
         "seconds=20"},
        {"Tortoise and hare", "The farthest need not have the most points.",
         "Ash can fly 30 km/s for 1 seconds, but then must rest for 40 seconds.\n"
         "Elm can fly 1 km/s for 40 seconds, but then must rest for 1 seconds.\n",
         "seconds=35"},
    }};

Fit judgeFit(std::string_view text) {
  parse(text);
  return Fit::kTypical;
}

}  // namespace puzzlescope::y2015::day14
