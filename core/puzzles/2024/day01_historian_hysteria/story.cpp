#include "story/story.hpp"

#include <algorithm>

#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day01 {
namespace {

constexpr int kMostThreads = 1000;
constexpr int kMostLabelled = 20;
constexpr int kCards = 9;
constexpr float kUpperRail = 5;
constexpr float kLowerRail = 47;

/// Two number lines with a thread for each pair. Sorting combs the tangle out.
class ListsStory final : public Story {
 public:
  explicit ListsStory(const Job& job)
      : job_(job),
        given_(parse(job.text)),
        sorted_(parse(job.text)),
        size_(given_.size),
        stride_(ceilDiv(size_, kMostThreads)),
        thickness_(std::clamp(8.0F / static_cast<float>(size_), 0.1F, 0.6F)) {
    sort(sorted_);
    lowest_ = std::min(sorted_.left[0], sorted_.right[0]);
    highest_ = std::max(sorted_.left[size_ - 1], sorted_.right[size_ - 1]);
    for (int pair = 0; pair < size_; ++pair) {
      if (gapOf(pair) > gapOf(widest_)) widest_ = pair;
    }
    forEachMatch(sorted_, [&](const Match& match) {
      matches_.push_back(match);
      mostRepeats_ = std::max(mostRepeats_, match.right);
    });
    method(
        "Sorting both lists of {} pairs the smallest with the smallest, and so on up. Walking the "
        "sorted lists side by side then finds the {} number{|s} that they share. No other number "
        "adds to the similarity.",
        size_, length(matches_));
    addChapter("Comb the lists", 1, size_ + 2);
    addChapter("Count the matches", 2, length(matches_) + 1);
    addKeyMoment(kPairChapter, widest_ + 1)("The widest gap");
    addTable("Sorted pairs", "Pair|Left|Right|Distance", size_);
    addTable("Numbers in both lists", "Number|Times on the left|Times on the right|Score",
             length(matches_), RowOrder::kAny);
    poster = {kPairChapter, size_ / 2 + 1};
  }

  void draw(Moment at, Scene& scene) override {
    World& world = scene.world;
    world.resize({100, 53});
    if (at.chapter == kPairChapter) {
      drawPairs(at, scene);
    } else {
      drawMatches(at, scene);
    }
    for (const int side : {0, 1}) {
      const float rail = side == 0 ? kUpperRail : kLowerRail;
      const float text = side == 0 ? rail - 3.7F : rail + 3.9F;
      const Paint paint = side == 0 ? Paint::kFirst : Paint::kSecond;
      world.line({2, rail}, {98, rail}, paint, 0.45F);
      world.label({50, text}, 2, paint)(side == 0 ? "LEFT LIST" : "RIGHT LIST");
      for (int i = 0; i < size_ && size_ <= kMostLabelled; ++i) {
        const Id id = (side == 0 ? sorted_.left : sorted_.right)[i];
        world.disc({xOf(id), rail}, 2.4F, paint).text("{}", id);
      }
      world.label({2, text}, 1.6F, Paint::kMuted, Align::kStart)("{}", lowest_);
      world.label({98, text}, 1.6F, Paint::kMuted, Align::kEnd)("{}", highest_);
    }
  }

  void fillRow(int table, int index, Row& row) override {
    if (table == kPairTable) {
      row.add(index + 1, sorted_.left[index], sorted_.right[index], gapOf(index));
      row.link(kPairChapter, index + 1, {xOf(sorted_.left[index]), kUpperRail});
    } else {
      const Match& match = matches_[index];
      row.add(match.id, match.left, match.right, scoreOf(match));
      row.link(kMatchChapter, index, {xOf(match.id), kLowerRail});
    }
  }

 private:
  Id gapOf(int pair) const { return distance(sorted_.left[pair], sorted_.right[pair]); }
  static Int128 scoreOf(const Match& match) { return Int128{match.id * match.left} * match.right; }
  float xOf(Id id) const {
    return 4 + 92 * (static_cast<float>(id - lowest_) + 0.5F) /
                   static_cast<float>(highest_ - lowest_ + 1);
  }
  Mark& thread(World& world, Id left, Id right, Paint paint, float thickness) const {
    return world.line({xOf(left), kUpperRail}, {xOf(right), kLowerRail}, paint, thickness);
  }

  /// The numbers not yet paired, threaded together in the order given.
  void drawTangle(World& world, int paired) const {
    // Of equal numbers, as many are skipped as were paired.
    const auto nextWaiting = [&](const Id* given, const Id* sorted, int& at, int& skip) {
      while (given[at] < sorted[paired] || (given[at] == sorted[paired] && skip-- > 0)) ++at;
      return given[at++];
    };
    if (paired == size_) return;
    const auto pairedCopies = [&](const Id* sorted) {
      return paired - firstPassing(paired, [&](int i) { return sorted[i] == sorted[paired]; });
    };
    int leftSkip = pairedCopies(sorted_.left.get());
    int rightSkip = pairedCopies(sorted_.right.get());
    for (int waiting = 0, left = 0, right = 0; waiting < size_ - paired; ++waiting) {
      const Id leftId = nextWaiting(given_.left.get(), sorted_.left.get(), left, leftSkip);
      const Id rightId = nextWaiting(given_.right.get(), sorted_.right.get(), right, rightSkip);
      if (left % stride_ != 0) continue;
      thread(world, leftId, rightId, Paint::kMuted, thickness_ * 0.7F).faded(0.45F).moving(left);
    }
  }

  void drawCards(World& world, int current) const {
    world.resize({kCards * 5, 5.4});
    const int first = std::max(std::min(current - kCards / 2, size_ - kCards), 0);
    for (int pair = first; pair < std::min(first + kCards, size_); ++pair) {
      const auto left = static_cast<float>(pair - first) * 5 + 0.3F;
      for (int line = 0; line < (pair <= current ? 3 : 2); ++line) {
        const Paint gapPaint = pair == current ? Paint::kFocus : Paint::kFloor;
        world
            .box({left, line * 1.8}, {4.4, 1.6},
                 std::array{Paint::kFirst, Paint::kSecond, gapPaint}[line], 0.3F)
            .faded(pair <= current ? 1 : 0.4F)
            .moving(pair % 1000 * 3 + line + 1)
            .text("{}", std::array{sorted_.left[pair], sorted_.right[pair], gapOf(pair)}[line]);
      }
    }
  }

  void drawPairs(Moment at, Scene& scene) const {
    World& world = scene.world;
    const int paired = std::min(at.step, size_);
    drawTangle(world, paired);
    Id total = 0;
    for (int pair = 0; pair < paired; ++pair) {
      total += gapOf(pair);
      if (pair % stride_ != 0) continue;
      thread(world, sorted_.left[pair], sorted_.right[pair],
             heat(static_cast<double>(gapOf(pair)), static_cast<double>(gapOf(widest_))),
             thickness_)
          .about(kPairTable, pair);
    }
    if (isEnd(at)) {
      scene.caption("No two threads cross now. Their distances add up to {!}.", total);
    } else if (paired == 0) {
      scene.caption("As given, the {} line{ makes|s make} a tangle between the lists.", size_);
    } else {
      const int pair = paired - 1;
      thread(world, sorted_.left[pair], sorted_.right[pair], Paint::kFocus, thickness_ + 0.3F);
      scene.caption("The smallest numbers still unpaired are {} and {}, a distance of {}.",
                    sorted_.left[pair], sorted_.right[pair], gapOf(pair));
    }
    drawCards(scene.addWorld("Left, right and distance, sorted", Slot::kBelow), paired - 1);
    scene.count("Pairs", paired);
    scene.countSecret("Total distance", total);
    scene.legend({{"Not yet paired", Paint::kMuted},
                  {"Distance, small to large", Paint::kHeat},
                  {"This pair", Paint::kFocus}});
  }

  void drawMatches(Moment at, Scene& scene) const {
    World& world = scene.world;
    for (int i = 0; i < size_; i += stride_) {
      const float left = xOf(sorted_.left[i]);
      const float right = xOf(sorted_.right[i]);
      world.line({left, kUpperRail}, {left, kUpperRail + 2}, Paint::kFirst, thickness_).faded(0.5F);
      world.line({right, kLowerRail}, {right, kLowerRail - 1}, Paint::kSecond, thickness_)
          .faded(0.5F);
    }
    const int beads = std::min(mostRepeats_, 30);
    const float pitch = std::min(4.0F, 34.0F / static_cast<float>(beads));
    const int stride = ceilDiv(length(matches_), 120);
    Int128 score = 0;
    for (int index = 0; index < length(matches_); ++index) {
      const Match& match = matches_[index];
      if (index <= at.step) score += scoreOf(match);
      if (index % stride != 0 && index != at.step) continue;
      const Paint done = index == at.step ? Paint::kFocus : Paint::kBest;
      if (index <= at.step)
        thread(world, match.id, match.id, done, 0.14F).about(kMatchTable, index);
      world.disc({xOf(match.id), kUpperRail + 2}, pitch * 0.42F, Paint::kFirst);
      for (int bead = ceilDiv(match.right * beads, mostRepeats_); bead > 0; --bead) {
        world
            .disc({xOf(match.id), kLowerRail - pitch * static_cast<float>(bead)}, pitch * 0.42F,
                  index <= at.step ? done : Paint::kSecond)
            .about(kMatchTable, index);
      }
    }
    if (isEnd(at)) {
      scene.caption("Numbers in both lists score {!} in all, and the rest score nothing.",
                    job_.outcome(2).text);
    } else {
      const Match& match = matches_[at.step];
      world.tag({xOf(match.id), kUpperRail + 2}, Paint::kFocus)("{} × {}", match.id, match.right);
      scene.caption("{} appears {} time{|s} on the left and {} on the right, which scores {}.",
                    match.id, match.left, match.right, scoreOf(match));
    }
    scene.countSecret("Similarity", score);
    scene.legend({{"On the left", Paint::kFirst},
                  {"Copies on the right", Paint::kSecond},
                  {"Scored", Paint::kBest}});
  }

  const Job& job_;
  Lists given_;
  Lists sorted_;
  int size_;
  /// Of a long list, only every so many threads are drawn.
  int stride_;
  float thickness_;
  Id lowest_;
  Id highest_;
  int widest_ = 0;
  int mostRepeats_ = 1;
  std::vector<Match> matches_;
};

}  // namespace

std::unique_ptr<Story> tellStory(const Job& job) { return std::make_unique<ListsStory>(job); }

}  // namespace puzzlescope::y2024::day01
