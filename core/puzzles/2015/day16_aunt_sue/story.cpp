#include "story/story.hpp"

#include <algorithm>

#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day16 {
namespace {

constexpr float kTapeWidth = 17;
constexpr int kAcross = 50;
constexpr float kCrowdHeight = 11;
constexpr float kShelfHeight = 3.3F;
constexpr int kOnShelf = kAcross * 3;
constexpr int kInCrowd = kAcross * 10;

class SieveStory final : public Story {
 public:
  explicit SieveStory(const Job& job) : job_(job), aunts_(parse(job.text)), tape_(job.settings) {
    method(
        "Each of the tape's ten readings is a sieve for the {} aunt{|s}. It catches those whose "
        "remembered count clashes with it, and lets through those whose count fits or is "
        "forgotten. In part 2, four readings are strict bounds.",
        length(aunts_));
    for (const int part : {1, 2}) {
      addChapter(part == 1 ? "Exact readings" : "Some are bounds", part, kCompounds + 1);
      addKeyMoment(part - 1, kCompounds)("The last sieve");
    }
    addTable("Aunts", "Sue!|Remembered|Part 1 clash!|Part 2 clash!", length(aunts_));
    poster = {0, 7};
  }

  void draw(Moment at, Scene& scene) override {
    World& world = scene.world;
    const int part = at.chapter + 1;
    world.resize({kTapeWidth + kAcross + 5, shelfTop(kCompounds) + 0.5F});
    // Those caught by each sieve so far, and last those still in the crowd.
    std::array<int, kCompounds + 1> counts{};
    const auto groupOf = [&](const Aunt& aunt) {
      const int clash = tape_.firstClash(aunt, part);
      return clash < at.step ? clash : kCompounds;
    };
    for (const Aunt& aunt : aunts_) ++counts[groupOf(aunt)];
    const int left = counts[kCompounds];
    drawTape(at, counts, world);

    int crowdRows = 1;
    while (crowdRows < 10 && crowdRows * crowdRows * 5 < left) ++crowdRows;
    const float pitch = 10 / static_cast<float>(crowdRows);
    const int crowdColumns =
        std::min((std::min(left, kInCrowd) + crowdRows - 1) / crowdRows, kAcross);
    std::array<int, kCompounds + 1> drawn{};
    for (int row = 0; row < length(aunts_); ++row) {
      const Aunt& aunt = aunts_[row];
      const int group = groupOf(aunt);
      const int slot = drawn[group]++;
      if (slot >= (group == kCompounds ? kInCrowd : kOnShelf)) continue;
      if (group < kCompounds) {
        world
            .disc(Place{slot / 3, slot % 3} + Place{kTapeWidth + 1.5F, shelfTop(group) + 0.65F},
                  0.43F, category(group))
            .moving(row + 1)
            .about(kAuntTable, row);
        continue;
      }
      const bool isNext = !isEnd(at) && aunt.counts[at.step] != Aunt::kForgotten;
      const Place seat =
          Place{slot / crowdRows, slot % crowdRows} + Place{0.5 - crowdColumns / 2.0, 0.5};
      world
          .disc(seat * pitch + Place{kTapeWidth + 1 + kAcross / 2.0, 0.4}, pitch * 0.43F,
                isEnd(at) ? Paint::kBest
                : isNext  ? category(at.step)
                          : Paint::kWall)
          .moving(row + 1)
          .about(kAuntTable, row)
          .text("{!}", aunt.number);
    }
    writeCaption(at, at.step == 0 ? 0 : counts[at.step - 1], scene.caption);
    scene.count("Aunts left", left);
    scene.count("Ruled out", length(aunts_) - left);
    scene.legend({{"Caught by a reading, or about to be tested", Paint::kCategories},
                  {"Next count forgotten", Paint::kWall},
                  {"Fits every reading", Paint::kBest}});
  }

  void fillRow(int /*table*/, int index, Row& row) override {
    const Aunt& aunt = aunts_[index];
    row.add(aunt.number);
    const char* pattern = "{} {}";
    for (int i = 0; i < kCompounds; ++i) {
      if (aunt.counts[i] == Aunt::kForgotten) continue;
      row.write(pattern, kReadings[i].key, aunt.counts[i]);
      pattern = ", {} {}";
    }
    row.endCell();
    for (const int part : {1, 2}) {
      const int clash = tape_.firstClash(aunt, part);
      if (clash == kCompounds) {
        row.add("none: she fits");
      } else {
        row.write("{}: {} is not {} {}\t", kReadings[clash].key, aunt.counts[clash],
                  relation(part, clash), tape_.readings[clash]);
      }
    }
    const int clash = std::min(tape_.firstClash(aunt, 1), kCompounds - 1);
    row.link(0, clash + 1, {kTapeWidth, shelfTop(clash) + kShelfHeight / 2});
  }

 private:
  static float shelfTop(int compound) {
    return kCrowdHeight + kShelfHeight * static_cast<float>(compound);
  }

  void drawTape(Moment at, const std::array<int, kCompounds + 1>& counts, World& world) const {
    world.box({0.5F, kCrowdHeight - 3.5F}, {kTapeWidth - 1, kShelfHeight * kCompounds + 3.7F},
              Paint::kFloor, 0.5F);
    world.label({kTapeWidth / 2, kCrowdHeight - 1.7F}, 1.3F, Paint::kMuted)("TICKER TAPE");
    for (int i = 0; i < kCompounds; ++i) {
      const float middle = shelfTop(i) + kShelfHeight / 2;
      world
          .line({0.5F, shelfTop(i)}, {kTapeWidth + kAcross + 4.5F, shelfTop(i)}, Paint::kMuted,
                0.05F)
          .faded(0.4F);
      world.disc({1.9F, middle}, 0.6F, category(i));
      world.label({3.1F, middle}, 1.35F, i < at.step ? Paint::kInk : Paint::kMuted, Align::kStart)(
          "{} {} {}", kReadings[i].key, relation(at.chapter + 1, i), tape_.readings[i]);
      if (i >= at.step) continue;
      const int columns = (std::min(counts[i], kOnShelf) + 2) / 3;
      world.label({kTapeWidth + 1.6 + columns, middle}, 1.3F, Paint::kMuted, Align::kStart)(
          "{}", counts[i]);
    }
  }

  void writeCaption(Moment at, int caught, Text& caption) const {
    if (at.step == 0) return caption("The gift could be from any of {} aunt{|s}.", length(aunts_));
    const int i = at.step - 1;
    caption("The reading {} {} {} rules out {} aunt{|s}.", kReadings[i].key,
            relation(at.chapter + 1, i), tape_.readings[i], caught);
    const Outcome& outcome = job_.outcome(at.chapter + 1);
    if (isEnd(at)) caption(outcome.isAnswer() ? " Only Sue {!} is left." : " {}", outcome.text);
  }

  const Job& job_;
  std::vector<Aunt> aunts_;
  Tape tape_;
};

}  // namespace

std::unique_ptr<Story> tellStory(const Job& job) { return std::make_unique<SieveStory>(job); }

}  // namespace puzzlescope::y2015::day16
