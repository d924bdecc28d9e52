#include "math/lists.hpp"
#include "solver.hpp"
#include "story/tour_story.hpp"

namespace puzzlescope::y2015::day13 {
namespace {

constexpr int kPiecesInCircle = 60;

class DinnerStory final : public TourStory {
 public:
  explicit DinnerStory(const Job& job)
      : TourStory(job, mutual(parse(job.text)),
                  {{{questionOf(1), "Seat the guests", "Best seating"},
                    {questionOf(2), "Join them", "Best seating with you"}}},
                  "Guest|Neighbour|Guest's change|Neighbour's change|Together", true),
        feelings_(parse(job.text)) {
    method(
        "Turning the table changes nothing, so one diner keeps the top seat. Who may sit next "
        "depends only on the set already seated and the last of them, so the best seating of each "
        "set of the {} guests is built from those of sets one smaller (Held and Karp's method).",
        links_.names.size());
  }

 private:
  std::string_view nameOf(int guest) const { return guest < 0 ? "You" : links_.names[guest]; }
  std::int64_t feeling(int guest, int about) const {
    return guest < 0 || about < 0 ? 0 : feelings_.values[guest][about];
  }
  static Paint paintOf(std::int64_t change) {
    return change > 0 ? Paint::kGood : change < 0 ? Paint::kBad : Paint::kMuted;
  }

  void drawGuest(int guest, Place at, float radius, World& world) const {
    world.disc(at, radius, guest < 0 ? Paint::kFocus : category(guest))
        .moving(guest + 2)
        .text("{}", nameOf(guest));
  }

  void drawTour(int part, const std::vector<int>& tour, unsigned set, Scene& scene) override {
    World& world = scene.world;
    constexpr Place kMiddle{kStage / 2, kStage / 2 - 0.8F};
    const int seats = length(tour);
    const auto around = [&](float seat, float radius) {
      return onCircle(kMiddle, radius, seat / static_cast<float>(seats));
    };
    const float size = seats > 10 ? 10 / static_cast<float>(seats) : 1;
    world.disc(kMiddle, 5.7F, Paint::kItem).faded(0.45F);
    world.disc(kMiddle, 5.3F, Paint::kFloor);
    std::int64_t total = 0;
    for (int seat = 0; seat < seats; ++seat) {
      const int guest = tour[seat];
      const int next = tour[(seat + 1) % seats];
      const auto at = static_cast<float>(seat);
      const std::int64_t pair = feeling(guest, next) + feeling(next, guest);
      const std::int64_t own =
          feeling(guest, next) + feeling(guest, tour[(seat + seats - 1) % seats]);
      total += pair;
      const Place spot = around(at + 0.5F, 7.3F);
      const int pieces = (kPiecesInCircle + seats - 1) / seats;
      for (int piece = 0; piece < pieces; ++piece) {
        const auto along = [&](int i) {
          return around(at + static_cast<float>(i) / static_cast<float>(pieces), 7.3F);
        };
        world.line(along(piece), along(piece + 1), paintOf(pair), 0.14F);
      }
      Mark& plate = world.box(spot - Place{0.9F, 0.45F} * size, Place{1.8F, 0.9F} * size,
                              paintOf(pair), 0.45F);
      plate.text(pair > 0 ? "+{}" : "{}", pair);
      if (seats == links_.names.size() + part - 1) plate.about(legTable(part), seat);
      world.disc(around(at, 4.1F), 0.95F * size, paintOf(own))
          .faded(0.3F)
          .text(own > 0 ? "+{}" : "{}", own);
    }
    for (int seat = 0; seat < seats; ++seat) {
      drawGuest(tour[seat], around(static_cast<float>(seat), 7.3F), 1.3F * size, world);
    }
    const int count = links_.names.size();
    const float pitch = (kStage - 2) / static_cast<float>(std::max(count, 9));
    for (int guest = 0; guest < count; ++guest) {
      if (seats > 0 && ((set >> guest & 1) != 0 || guest == tour[0])) continue;
      drawGuest(guest, {1 + pitch * (static_cast<float>(guest) + 0.5F), kStage - 1}, pitch * 0.42F,
                world);
    }
    if (seats > 0) {
      world.label(kMiddle, 1.5F)("{!}", total);
      scene.caption("The happiest table for these {} diners, with {} at the top, totals {!}.",
                    seats, tour[0] < 0 ? "you" : nameOf(tour[0]), total);
    }
    scene.legend(
        {{"Gain, for a pair or (on a plate) a guest", Paint::kGood}, {"Loss", Paint::kBad}});
  }

  void fillLeg(int from, int to, Row& row) override {
    row.add(nameOf(from), nameOf(to), feeling(from, to), feeling(to, from),
            feeling(from, to) + feeling(to, from));
  }

  Links feelings_;
};

}  // namespace

std::unique_ptr<Story> tellStory(const Job& job) { return std::make_unique<DinnerStory>(job); }

}  // namespace puzzlescope::y2015::day13
