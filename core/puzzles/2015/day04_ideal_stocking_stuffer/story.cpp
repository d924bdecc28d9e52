#include "story/story.hpp"

#include <algorithm>
#include <bit>

#include "math/lists.hpp"
#include "solver.hpp"
#include "text/strings.hpp"

namespace puzzlescope::y2015::day04 {
namespace {

enum { kCoinTable, kHashTable };

/// A chapter shows this many of its runs, evenly spaced.
constexpr int kMostVolleys = 80;
constexpr int kHashRows = 1000;
constexpr Place kBullseye{50, 50};
constexpr float kBoardRadius = 48;

int leadingZeros(std::uint32_t head) { return std::countl_zero(head) / 4; }

/// The hashes as darts: each ring inwards is one more leading zero, and 16 times harder to hit.
class MiningStory final : public Story {
 public:
  explicit MiningStory(const Job& job) : job_(job), key_(parse(job.text)), hasher_(key_) {
    method(
        "Nothing predicts a hash, so each number is tried in turn. A hex digit is zero one time in "
        "16, so {} zeros take about {} tries and {} take about {}. The picture samples the search "
        "evenly, up to {} numbers at a time.",
        zerosOf(job, 1), std::int64_t{1} << zerosOf(job, 1) * 4, zerosOf(job, 2),
        std::int64_t{1} << zerosOf(job, 2) * 4, Hasher::kLongestRun);
    for (int chapter = 0; chapter < 2; ++chapter) {
      coins_[chapter] = static_cast<int>(toInteger(job.parts[chapter].text).value_or(0));
      addChapter(chapter == 0 ? "The first coin" : "The second coin", chapter + 1,
                 std::min(lastOf(chapter) / Hasher::kLongestRun + 1, kMostVolleys));
      if (coins_[chapter] != 0) addKeyMoment(chapter, endOf(chapter).step)("A bullseye");
    }
    addTable("Coins", "Part|Zeros wanted|Number!|Hash starts!", 2);
    addTable("The first hashes", "Number|Hashed text|Hash starts|Zeros", kHashRows);
    poster = endOf(0);
  }

  void draw(Moment at, Scene& scene) override {
    const int zeros = zerosOf(job_, at.chapter + 1);
    drawBoard(zeros, scene.world);
    Listing& listing = scene.addListing("Nearest darts shown", Slot::kSide);
    std::vector<int> numbers;
    std::vector<int> heads;
    int number = 1;
    for (int step = 0; step <= at.step; ++step) {
      const int runs = lastOf(at.chapter) / Hasher::kLongestRun;
      const std::int64_t run = std::int64_t{runs} * step / std::max(endOf(at.chapter).step, 1);
      const int start = static_cast<int>(run) * Hasher::kLongestRun;
      const int end = std::min(start + Hasher::kLongestRun, lastOf(at.chapter) + 1);
      for (number = std::max(start, 1); number < end; ++number) {
        const std::uint32_t head = headOf(number);
        const int found = leadingZeros(head);
        // Older volleys leave only their better darts behind.
        if (step + 1 < at.step && found < (step % 8 == 0 ? 1 : 2)) continue;
        scene.world
            .disc(placeOf(head, zeros), 0.22F + 0.13F * static_cast<float>(found),
                  found >= zeros ? Paint::kBest : cool(found + 1, zeros))
            .faded(found == 0 ? 0.6F : 1)
            .about(kHashTable, number <= kHashRows ? number - 1 : -1);
        numbers.push_back(number);
        heads.push_back(static_cast<int>(head >> 1));
      }
    }
    labelRings(zeros, scene.world);
    const std::vector<int> nearest = orderBy(length(heads), [&](int i) { return heads[i]; });
    for (int i = 0; i < std::min(length(nearest), 20); ++i) {
      const std::uint32_t head = headOf(numbers[nearest[i]]);
      listing.add(leadingZeros(head) >= zeros ? Paint::kBest : Paint::kInk)("{8x}… {!}", head,
                                                                            numbers[nearest[i]]);
    }
    if (!isEnd(at)) {
      scene.caption(
          "Each dart is a hash, nearer the middle the lower it is. None up to {!} has {} zeros.",
          number - 1, zeros);
    } else if (coins_[at.chapter] == 0) {
      scene.caption.assign(job_.parts[at.chapter].text);
    } else {
      const std::uint32_t head = headOf(number - 1);
      scene.world.disc(placeOf(head, zeros), 1.2F, Paint::kBest);
      scene.world.ring(placeOf(head, zeros), 2.2F, Paint::kBest);
      scene.caption("Number {!} is the first to hit the bullseye: its hash starts {8x}.",
                    number - 1, head);
    }
    scene.countSecret("Numbers tried", number - 1);
    scene.legend({{"Hash, by its leading zeros", Paint::kCool}, {"Coin", Paint::kBest}});
  }

  void fillRow(int table, int index, Row& row) override {
    if (table == kCoinTable) {
      row.add(index + 1, zerosOf(job_, index + 1), job_.parts[index].shown());
      row.write(coins_[index] == 0 ? "\t" : "{8x}\t", headOf(lastOf(index)));
      row.link(index, endOf(index).step, kBullseye);
      return;
    }
    const std::uint32_t head = headOf(index + 1);
    row.write("{}\t{}{}{}\t{8x}\t{}\t", index + 1, key_.substr(0, kLongestShown),
              key_.size() > kLongestShown ? "…" : "", index + 1, head, leadingZeros(head));
    row.link(0, 0, placeOf(head, zerosOf(job_, 1)));
  }

 private:
  static constexpr std::size_t kLongestShown = 80;

  int lastOf(int chapter) const { return coins_[chapter] == 0 ? kMostNumbers : coins_[chapter]; }

  std::uint32_t headOf(int number) {
    if (number < runStart_ || number >= runEnd_) {
      runStart_ = number;
      runEnd_ = number + hasher_.hashRun(number);
    }
    return hasher_.head(number - runStart_);
  }

  static float radiusOf(float depth, int zeros) {
    return kBoardRadius * std::max(1 - depth / static_cast<float>(zeros + 1), 0.0F);
  }

  /// Its depth is its count of zeros plus how low the digits after them are. Its low bits give
  /// the angle.
  static Place placeOf(std::uint32_t head, int zeros) {
    const int found = std::min(leadingZeros(head), 7);
    const float after = (static_cast<float>(head << found * 4) * 0x1p-28F - 1) / 15;
    return onCircle(kBullseye, radiusOf(static_cast<float>(found) + 0.93F - after * 0.86F, zeros),
                    static_cast<float>(head * 0x9E3779B9U) * 0x1p-32F);
  }

  static void drawBoard(int zeros, World& world) {
    world.resize(kBullseye * 2);
    for (int ring = 0; ring <= zeros; ++ring) {
      const float radius = radiusOf(static_cast<float>(ring), zeros);
      world.disc(kBullseye, radius, ring == zeros ? Paint::kBest : Paint::kMuted)
          .faded(ring == zeros ? 0.25F : 0.07F);
    }
  }

  static void labelRings(int zeros, World& world) {
    for (int ring = 1; ring <= zeros; ++ring) {
      const float radius = radiusOf(static_cast<float>(ring) + 0.5F, zeros);
      world.box(kBullseye - Place{ring + 1, radius + 2}, {ring * 2 + 2, 4}, Paint::kFloor, 1)
          .faded(0.8F);
      world.label(kBullseye - Place{0, radius}, 3.3F).assign(ring, '0');
    }
  }

  const Job& job_;
  std::string_view key_;
  Hasher hasher_;
  /// The numbers that the hasher holds.
  int runStart_ = 0;
  int runEnd_ = 0;
  /// 0 for a part with no answer.
  std::array<int, 2> coins_{};
};

}  // namespace

std::unique_ptr<Story> tellStory(const Job& job) { return std::make_unique<MiningStory>(job); }

}  // namespace puzzlescope::y2015::day04
