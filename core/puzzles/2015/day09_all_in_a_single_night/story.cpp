#include <algorithm>

#include "math/lists.hpp"
#include "solver.hpp"
#include "story/tour_story.hpp"

namespace puzzlescope::y2015::day09 {
namespace {

class RouteStory final : public TourStory {
 public:
  explicit RouteStory(const Job& job)
      : TourStory(job, parse(job.text),
                  {{{questionOf(1), "The shortest route", "Shortest route"},
                    {questionOf(2), "The longest route", "Longest route"}}},
                  "From|To|Distance", false) {
    method(
        "How a route may go on depends only on the set of places it has seen, and where it stands. "
        "So the best routes through each set of the {} places are built from those through sets "
        "one smaller (Held and Karp's method), without trying every order.",
        links_.names.size());
  }

 private:
  Place placeOf(int town, float radius = 7.4F) const {
    return onCircle({kStage / 2, kStage / 2}, radius,
                    (static_cast<float>(town) + 0.5F) / static_cast<float>(links_.names.size()));
  }

  void drawTour(int part, const std::vector<int>& tour, unsigned set, Scene& scene) override {
    World& world = scene.world;
    const int count = links_.names.size();
    const auto inSet = [&](int town) { return (set >> town & 1) != 0; };
    std::int64_t longest = 1;
    for (const auto& distances : links_.values) {
      for (const std::int64_t distance : distances) longest = std::max(longest, distance);
    }
    for (int from = 0; from < count; ++from) {
      for (int to = 0; to < from; ++to) {
        const std::int64_t distance = links_.values[from][to];
        if (distance == Links::kAbsent) continue;
        world
            .line(placeOf(from), placeOf(to),
                  heat(static_cast<double>(distance), static_cast<double>(longest)), 0.09F)
            .faded(inSet(from) && inSet(to) ? 0.8F : 0.15F);
      }
    }
    std::int64_t total = 0;
    for (int leg = 1; leg < length(tour); ++leg) {
      world.line(placeOf(tour[leg - 1]), placeOf(tour[leg]), Paint::kBest, 0.36F).moving(leg);
    }
    for (int leg = 1; leg < length(tour); ++leg) {
      const std::int64_t distance = links_.values[tour[leg - 1]][tour[leg]];
      total += distance;
      // Off centre, where long roads would all cross.
      const Place spot = placeOf(tour[leg - 1]) * 0.66F + placeOf(tour[leg]) * 0.34F;
      Mark& plate = world.box(spot - Place{0.8F, 0.45F}, {1.6F, 0.9F}, Paint::kBest, 0.45F);
      plate.moving(leg + 100).text("{}", distance);
      if (length(tour) == count) plate.about(legTable(part), leg - 1);
    }
    for (int town = 0; town < count; ++town) {
      Mark& disc = world.disc(placeOf(town), 0.75F, inSet(town) ? Paint::kWall : Paint::kFloor);
      for (int stop = 0; stop < length(tour); ++stop) {
        if (tour[stop] == town) disc.text("{}", stop + 1);
      }
      const Place spot = placeOf(town, 8.0F);
      world.label(spot + Place{0, spot.y < kStage / 2 ? -1.1F : 1.1F}, 0.55F,
                  inSet(town) ? Paint::kInk : Paint::kMuted)("{}", links_.names[town]);
    }
    if (tour.empty()) {
      scene.caption("No route visits just these places.");
    } else if (tour.size() == 1) {
      scene.caption("A route may start at {}, having gone no distance yet.", links_.names[tour[0]]);
    } else {
      scene.caption(
          "The {} route through these {} places runs from {} to {}, for a distance of {!}.",
          part == 1 ? "shortest" : "longest", length(tour), links_.names[tour[0]],
          links_.names[tour.back()], total);
    }
    scene.legend({{"Road, short to long", Paint::kHeat}, {"Place in the set", Paint::kWall}});
  }

  void fillLeg(int from, int to, Row& row) override {
    row.add(links_.names[from], links_.names[to], links_.values[from][to]);
  }
};

}  // namespace

std::unique_ptr<Story> tellStory(const Job& job) { return std::make_unique<RouteStory>(job); }

}  // namespace puzzlescope::y2015::day09
