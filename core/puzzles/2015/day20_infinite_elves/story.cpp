#include "story/story.hpp"

#include <algorithm>

#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day20 {
namespace {

constexpr int kHouses = 48;
/// Where in the window the answer stands.
constexpr int kBefore = 36;
constexpr float kGround = 26;
constexpr float kTallest = 24;
/// Each of these first visits gets a block of its own, and the later ones share one.
constexpr int kBlocks = 60;

/// The houses from `first` on, with what each gets on an elf's first visit, second, and so on.
struct Street {
  Street(std::int64_t from, Rules rules) : first(from) {
    const std::int64_t end = first + kHouses;
    for (std::int64_t small = 1; small * small < end; ++small) {
      for (std::int64_t other = std::max(ceilDiv(first, small), small); other * small < end;
           ++other) {
        const auto index = static_cast<int>(other * small - first);
        deliver(index, other, small, rules);
        if (other != small) deliver(index, small, other, rules);
      }
    }
  }

  [[gnu::noinline]] void deliver(int index, std::int64_t elf, std::int64_t visit, Rules rules) {
    if (rules.visits != kEndless && visit > rules.visits) return;
    presents[index] += elf * rules.presents;
    ++elves[index];
  }

  std::int64_t first;
  std::array<std::int64_t, kHouses> presents{};
  std::array<int, kHouses> elves{};
};

/// Each part has two chapters: the first houses elf by elf, then the answer's stretch of street.
class StreetStory final : public Story {
 public:
  explicit StreetStory(const Job& job)
      : settings_(job.settings),
        target_(parse(job.text)),
        answers_{findHouse(target_, rulesOf(0)), findHouse(target_, rulesOf(1))},
        streets_{streetOf(0), streetOf(1)} {
    method(
        "The elves that reach a house are its divisors, so houses with many small factors get the "
        "most. In place of walking the street, the search multiplies primes together, and drops "
        "each branch that could not reach {} presents below the best house so far.",
        target_);
    for (int side = 0; side < 2; ++side) {
      addChapter(side == 0 ? "Elves set out" : "Tiring elves", side + 1, kHouses);
      addChapter("Far down the street", side + 1, kBlocks);
      addKeyMoment(side * 2 + 1, kBlocks - 1)("The target is reached");
      addTable(side == 0 ? "Near the answer to part 1" : "Near the answer to part 2",
               "House!|Elves|Presents!|Short by!", kHouses);
    }
    addTable("The first houses", "House|Elves|Presents|Presents in part 2", kHouses);
    poster = endOf(0);
  }

  void draw(Moment at, Scene& scene) override {
    scene.world.resize({kHouses + 2, 35});
    if (at.chapter % 2 == 0) {
      drawStart(at.chapter / 2, at.step + 1, scene);
    } else {
      drawFar(at.chapter / 2, at.step + 1, scene);
    }
  }

  void fillRow(int table, int index, Row& row) override {
    const Place door{index + 1.5, kGround};
    if (table == kFirstHousesTable) {
      const Street street(1, rulesOf(0));
      row.add(index + 1, street.elves[index], street.presents[index],
              Street(1, rulesOf(1)).presents[index]);
      row.link(0, kHouses - 1, door);
      return;
    }
    const Street& street = streets_[table];
    row.add(street.first + index, street.elves[index], street.presents[index],
            std::max<std::int64_t>(target_ - street.presents[index], 0));
    row.link(table * 2 + 1, kBlocks - 1, door);
  }

 private:
  static constexpr int kFirstHousesTable = 2;

  /// A side is a part, counted from 0.
  Rules rulesOf(int side) const { return {settings_, side + 1}; }
  Street streetOf(int side) const {
    return {std::max<std::int64_t>(answers_[side] - kBefore, 1), rulesOf(side)};
  }

  /// Puts a block on a house's pile, and raises `pile`.
  static Mark& stack(int index, float& pile, float height, Paint paint, World& world) {
    pile += height;
    return world.box({index + 1.08, kGround - pile},
                     {0.84F, std::max(height - 0.05F, height * 0.8F)}, paint, 0.08F);
  }

  static void drawHop(std::int64_t from, std::int64_t to, Paint paint, float opacity,
                      World& world) {
    world.curve({to + 1.5, kGround + 1.3F}, {from + 1.5, kGround + 1.3F}, paint, 0.1F)
        .faded(opacity);
  }

  void drawStart(int side, int lastElf, Scene& scene) const {
    World& world = scene.world;
    const Rules rules = rulesOf(side);
    std::array<float, kHouses> piles{};
    for (int elf = 1; elf <= lastElf; ++elf) {
      const int last = rules.visits == kEndless ? kHouses : std::min(kHouses, elf * rules.visits);
      for (int house = elf; house <= last; house += elf) {
        stack(house - 1, piles[house - 1], static_cast<float>(elf * rules.presents) / 55,
              category(elf), world)
            .about(kFirstHousesTable, house - 1);
        drawHop(house - elf - 1, house - 1, category(elf), elf == lastElf ? 1 : 0.5F, world);
      }
    }
    for (int house = 1; house <= kHouses; ++house) {
      world.label({house + 0.5, kGround + 0.65F}, 0.62F,
                  house % lastElf == 0 ? Paint::kInk : Paint::kMuted)("{}", house);
    }
    scene.caption("Elf {} leaves {} presents at each multiple of {}", lastElf,
                  lastElf * rules.presents, lastElf);
    scene.caption(rules.visits == kEndless ? "." : ", and stops after {}.", rules.visits);
    scene.count("Elves", lastElf);
    scene.legend({{"One elf's hops and presents", Paint::kCategories}});
  }

  void drawFar(int side, int lastVisit, Scene& scene) const {
    World& world = scene.world;
    const Rules rules = rulesOf(side);
    const Street& street = streets_[side];
    const auto winner = static_cast<int>(answers_[side] - street.first);
    std::int64_t most = 1;
    for (const std::int64_t presents : street.presents) most = std::max(most, presents);
    const float unit = kTallest / static_cast<float>(most);
    const int visits = rules.visits == kEndless ? lastVisit : std::min(lastVisit, rules.visits);
    std::int64_t gathered = 0;
    for (int index = 0; index < kHouses; ++index) {
      const std::int64_t house = street.first + index;
      const float opacity = index == winner ? 1 : 0.55F;
      std::int64_t sum = 0;
      float pile = 0;
      for (int visit = 1; visit <= visits; ++visit) {
        if (house % visit != 0) continue;
        const std::int64_t presents = house / visit * rules.presents;
        sum += presents;
        stack(index, pile, static_cast<float>(presents) * unit, category(visit), world)
            .faded(opacity)
            .about(side, index);
        if (visit > 1 && visit <= index)
          drawHop(index - visit, index, category(visit), opacity, world);
      }
      if (lastVisit == kBlocks) {
        stack(index, pile, static_cast<float>(street.presents[index] - sum) * unit, Paint::kMuted,
              world)
            .about(side, index);
        sum = street.presents[index];
      }
      if (index == winner) gathered = sum;
    }
    const float line = kGround - static_cast<float>(target_) * unit;
    world.line({1, line}, {kHouses + 1, line}, Paint::kBest, 0.1F);
    world.label({1, line - 0.8F}, 0.9F, Paint::kBest, Align::kStart)("{} presents", target_);
    world.label({winner + 1.5, kGround + 0.65F}, 0.9F)("{!}", answers_[side]);
    if (lastVisit == kBlocks) {
      scene.caption("With all of its {} elves, house {!} is the first to reach the target.",
                    street.elves[winner], answers_[side]);
    } else if (visits < lastVisit) {
      scene.caption("No elf makes visit {}, so the piles stay as they are.", lastVisit);
    } else {
      scene.caption(
          "Where {} divides a house's number, an elf on visit {} brings 1/{} of what its own elf "
          "does.",
          lastVisit, lastVisit, lastVisit);
    }
    scene.countSecret("House", answers_[side]);
    scene.countSecret("Its presents", gathered);
    scene.legend({{"Presents, by divisor", Paint::kCategories},
                  {"Larger divisors", Paint::kMuted},
                  {"Target", Paint::kBest}});
  }

  const Settings& settings_;
  std::int64_t target_;
  std::array<std::int64_t, 2> answers_;
  std::array<Street, 2> streets_;
};

}  // namespace

std::unique_ptr<Story> tellStory(const Job& job) { return std::make_unique<StreetStory>(job); }

}  // namespace puzzlescope::y2015::day20
