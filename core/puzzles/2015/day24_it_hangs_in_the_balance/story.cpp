#include "story/story.hpp"

#include <algorithm>
#include <bit>

#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day24 {
namespace {

constexpr int kGroupsShown = 30;
constexpr int kMostGroups = 20'000;
constexpr int kWaiting = -1;
constexpr float kSceneWidth = 100;
constexpr float kDeck = 57;
constexpr float kLoadHeight = 36;

/// One part's facts.
struct Loading {
  Loading(const std::vector<int>& weights, int part) : sleigh(weights, part) {}

  Sleigh sleigh;
  Group front;
  /// By package, in the end.
  std::vector<int> places;
  /// The groups that weigh a share, up to the front's size, and their order of preference.
  std::vector<Group> groups;
  std::vector<int> ranking;
  /// How many of them get a step.
  int shown = 0;
};

class SleighStory final : public Story {
 public:
  explicit SleighStory(const Job& job)
      : job_(job), weights_(parse(job.text)), loadings_{{{weights_, 1}, {weights_, 2}}} {
    method(
        "The {} package{|s} weigh {} in all, which fixes each compartment's share. Groups of that "
        "weight are ranked by how few packages they have, then by their product. The first one "
        "whose leftovers also split evenly goes in front.",
        length(weights_), loadings_[0].sleigh.total());
    for (int chapter = 0; chapter < 2; ++chapter) {
      Loading& loading = loadings_[chapter];
      if (job.outcome(chapter + 1).isAnswer()) search(loading);
      const int loads = loading.front.empty() ? 0 : length(weights_) - length(loading.front) + 1;
      addChapter(chapter == 0 ? "Three compartments" : "Four compartments", chapter + 1,
                 1 + loading.shown + loads);
      if (loads > 0) addKeyMoment(chapter, loading.shown + 1)("The front group is chosen");
      addTable(chapter == 0 ? "Groups of a third" : "Groups of a quarter",
               "Packages|Weights!|Entanglement!|The rest splits", length(loading.groups));
    }
    poster = endOf(0);
  }

  void draw(Moment at, Scene& scene) override {
    Loading& loading = loadings_[at.chapter];
    Sleigh& sleigh = loading.sleigh;
    const int rank = loading.shown - at.step;
    const Group none;
    const Group& front = at.step == 0 ? none
                         : rank >= 0  ? loading.groups[loading.ranking[rank]]
                                      : loading.front;
    std::vector<int> places(weights_.size());
    std::ranges::fill(places, kWaiting);
    for (const int package : front) places[package] = 0;
    int moved = kWaiting;
    for (int package = length(weights_) - 1, left = -rank - 1; package >= 0 && left > 0;
         --package) {
      if (places[package] == 0) continue;
      places[moved = package] = loading.places[package];
      --left;
    }
    drawSleigh(sleigh, places, at.chapter, std::max(rank, 0), scene.world);

    Text& caption = scene.caption;
    if (loading.front.empty()) {
      caption("{}", job_.outcome(at.chapter + 1).text);
    } else if (at.step == 0) {
      int least = 1;
      while (sleigh.heaviest(least) < sleigh.share) ++least;
      caption("Each of {} compartments must weigh {}, which takes at least {} package{|s}.",
              sleigh.compartments, sleigh.share, least);
    } else if (rank >= 0) {
      caption("This group of {} weighs {}, and ranks number {} of {}. The rest {}.", length(front),
              sleigh.share, rank + 1, length(loading.groups),
              splits(sleigh, front, {"cannot be split evenly", "can be split", "may not split"}));
    } else if (isEnd(at)) {
      caption("The sleigh balances, so the entanglement of {!} stands.",
              sleigh.entanglement(front));
    } else if (moved == kWaiting) {
      caption("The best group whose leftovers split has {} package{|s}. Now load the rest.",
              length(front));
    } else {
      caption("The package of {} goes into compartment {}.", weights_[moved], places[moved] + 1);
    }
    scene.count("In front", length(front));
    if (!front.empty()) scene.countSecret("Entanglement", sleigh.entanglement(front));
    scene.legend({{"Front group", Paint::kBest},
                  {"Other packages, as tall as they are heavy", Paint::kCategories},
                  {"Equal share", Paint::kGood}});
  }

  void fillRow(int table, int index, Row& row) override {
    Loading& loading = loadings_[table];
    const Group& group = loading.groups[loading.ranking[index]];
    row.add(length(group));
    for (const int package : group)
      row.write(package == group[0] ? "{}" : ", {}", weights_[package]);
    row.endCell();
    row.add(loading.sleigh.entanglement(group),
            splits(loading.sleigh, group, {"no", "yes", "unknown"}));
    row.link(table, std::max(loading.shown - index, 0));
  }

 private:
  static void search(Loading& loading) {
    Sleigh& sleigh = loading.sleigh;
    loading.front = sleigh.bestFront();
    sleigh.budget = Budget(Sleigh::kBudget);
    sleigh.balances(loading.front);
    loading.places = sleigh.places;
    sleigh.budget = Budget(20'000'000);
    std::vector<std::int64_t> keys;
    for (int size = 1; size <= length(loading.front); ++size) {
      sleigh.forEachGroup(size, [&](const Group& group, double product) {
        loading.groups.push_back(group);
        // Positive doubles sort like their bits.
        keys.push_back(std::int64_t{size} << 53 | std::bit_cast<std::int64_t>(product) >> 10);
        return length(keys) < kMostGroups;
      });
    }
    loading.ranking = orderBy(length(keys), [&](int i) { return keys[i]; });
    loading.shown = std::min(length(keys), kGroupsShown);
  }

  /// Chooses among words for no, yes and unknown.
  static const char* splits(Sleigh& sleigh, const Group& front, std::array<const char*, 3> words) {
    sleigh.budget = Budget(200'000);
    return sleigh.balances(front) ? words[1] : words[sleigh.budget.isSpent() ? 2 : 0];
  }

  void drawSleigh(const Sleigh& sleigh, const std::vector<int>& places, int table, int rank,
                  World& world) const {
    world.resize({kSceneWidth, 69});
    const float bay = 72 / static_cast<float>(sleigh.compartments);
    const auto bayLeft = [&](int compartment) {
      return 84 - bay * static_cast<float>(compartment + 1);
    };
    const float unit = kLoadHeight / static_cast<float>(std::max<std::int64_t>(
                                         sleigh.total() / sleigh.compartments, weights_.back()));
    // The body, and the runner that curls up in front.
    world.box({7, kDeck - 20}, {4, 24}, Paint::kGoal, 2);
    world.box({85, kDeck - 9}, {4, 13}, Paint::kGoal, 2);
    world.box({7, kDeck}, {82, 6}, Paint::kGoal, 2);
    for (const int x : {22, 48, 74})
      world.line({x, kDeck + 6}, {x, kDeck + 10}, Paint::kWall, 0.9F);
    world.line({4, kDeck + 10}, {88, kDeck + 10}, Paint::kWall, 1.1F);
    world.curve({96, kDeck + 6}, {88, kDeck + 10}, Paint::kWall, 1.1F);
    world.curve({96, kDeck - 2}, {96, kDeck + 6}, Paint::kWall, 1.1F);
    const float level = kDeck - unit * static_cast<float>(sleigh.share);
    if (sleigh.share > 0) {
      world.line({11, level}, {87, level}, Paint::kGood, 0.25F);
      world.label({88, level}, 2.4F, Paint::kGood, Align::kStart)("{}", sleigh.share);
    }

    std::array<std::int64_t, 4> loads{};
    const float slot = std::min(96 / static_cast<float>(weights_.size()), 8.0F);
    const float shelfUnit = 11 / static_cast<float>(weights_.back());
    world.line({2, 15.2F}, {98, 15.2F}, Paint::kMuted, 0.3F);
    for (int package = length(weights_) - 1; package >= 0; --package) {
      const int place = places[package];
      const auto weight = static_cast<float>(weights_[package]);
      Place size{slot * 0.86F, 2.4F + weight * shelfUnit};
      Place at{2 + slot * static_cast<float>(package), 15 - size.y};
      if (place != kWaiting) {
        world.box(at, size, Paint::kFloor, 0.4F);
        loads[place] += weights_[package];
        size = {bay * (0.45F + 0.45F * weight * shelfUnit / 11), weight * unit};
        at = {bayLeft(place) + (bay - size.x) / 2, kDeck - unit * static_cast<float>(loads[place])};
        size.y = std::max(size.y - 0.2F, size.y * 0.6F);
      }
      const Paint paint = place == 0 ? Paint::kBest : category(package);
      Mark& parcel = world.box(at, size, paint, 0.4F).moving(package * 2 + 1);
      // The front group's weights multiply to the answer.
      parcel.text(place == 0 ? "{!}" : "{}", weights_[package]);
      if (place == 0 && rank < tables[table].rows) parcel.about(table, rank);
      if (place == kWaiting) continue;
      world.box(at + Place{size.x * 0.06F, 0}, {0.7F, size.y}, Paint::kFloor)
          .faded(0.6F)
          .moving(package * 2 + 2);
    }
    for (int compartment = 0; compartment < sleigh.compartments; ++compartment) {
      world
          .box(
              {bayLeft(compartment) + bay * 0.2F, kDeck + 1.1F}, {bay * 0.6F, 3.8F},
              loads[compartment] == sleigh.share && sleigh.share > 0 ? Paint::kGood : Paint::kFloor,
              1.9F)
          .text("{}", loads[compartment]);
    }
  }

  const Job& job_;
  std::vector<int> weights_;
  std::array<Loading, 2> loadings_;
};

}  // namespace

std::unique_ptr<Story> tellStory(const Job& job) { return std::make_unique<SleighStory>(job); }

}  // namespace puzzlescope::y2015::day24
