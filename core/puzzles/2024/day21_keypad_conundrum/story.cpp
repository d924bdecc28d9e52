#include "story/story.hpp"

#include "math/lists.hpp"
#include "picture.hpp"
#include "puzzle/job.hpp"

namespace puzzlescope::y2024::day21 {
namespace {

enum { kShortChapter, kPriceChapter, kLongChapter };
enum { kCodeTable, kPriceTable };

/// A code with more presses than this is shown at that many evenly spaced moments.
constexpr std::array kMostStepsPerCode{120, 30};

class KeypadStory final : public Story {
 public:
  explicit KeypadStory(const Job& job)
      : codes_(parse(job.text)),
        robots_{job.settings.small(kRobots[0]), job.settings.small(kRobots[1])},
        chain_(std::max(robots_[0], robots_[1])) {
    for (int part = 0; part < 2; ++part) {
      progress_[part].resize(codes_.size() + 1);
      for (int index = 0; index < length(codes_); ++index) {
        const std::int64_t presses = pressesOf(index, part);
        const Progress& before = progress_[part][index];
        const int steps = before.steps + static_cast<int>(std::min<std::int64_t>(
                                             presses, kMostStepsPerCode[part]));
        progress_[part][index + 1] = {before.sum + Int128{presses} * codes_[index].number, steps};
        if (index < 100) addKeyMoment(part * 2, steps - 1)("{} is typed", codes_[index].keys);
      }
    }
    method(
        "Whenever a robot presses a key, all that steer it are back on A, so each move between two "
        "keys has a price of its own. A pad's 25 prices come from the cheaper of two L-shaped "
        "routes on the pad before. Through {} robot{|s}, {} takes {!} presses; through {}, {!}.",
        robots_[0], codes_[0].keys, pressesOf(0, 0), robots_[1], pressesOf(0, 1));
    addChapter("The short chain", 1, progress_[0].back().steps);
    addChapter("Price every move", 2, robots_[1] + 1);
    addChapter("The long chain", 2, progress_[1].back().steps);
    addTable("Codes", "Code|Number|Presses 1!|Complexity 1!|Presses 2!|Complexity 2!",
             length(codes_));
    addTable("Price of each move", "Pad|From|To|Typed as|Presses", 25 * (robots_[1] + 1),
             RowOrder::kAny);
    poster = {kShortChapter, progress_[0][1].steps * 5 / 7};
  }

  void draw(Moment at, Scene& scene) override {
    scene.world.resize(kPictureSize);
    if (at.chapter != kPriceChapter) {
      drawTyping(at, scene);
      return;
    }
    drawPrices(chain_, at.step, kPriceTable, scene.world);
    const std::int64_t price = chain_.price(at.step, kArrowPad.home, kArrowPad.keyOf('<'));
    scene.caption(at.step == 0
                      ? "On your own pad, any key after any other costs 1 press."
                      : "A move on pad {}, from a row's key to a column's, is typed as a route on "
                        "the pad before, and costs the sum of that route's moves. A to < costs {}.",
                  at.step, price);
    scene.count("Pad", at.step);
    scene.count("A to <", price);
    scene.legend({{"Presses, few to many", Paint::kHeat}});
  }

  void fillRow(int table, int index, Row& row) override {
    if (table == kCodeTable) {
      row.link(kShortChapter, progress_[0][index + 1].steps - 1, {2, 14.3F});
      row.add(codes_[index].keys, codes_[index].number);
      for (int part = 0; part < 2; ++part) {
        row.add(pressesOf(index, part),
                progress_[part][index + 1].sum - progress_[part][index].sum);
      }
      return;
    }
    const int pad = index / 25;
    const int from = index / 5 % 5 + 1;
    const int to = index % 5 + 1;
    Text typed;
    if (pad > 0) spell(chain_.route(kArrowPad, from, to, pad - 1), typed);
    row.link(kPriceChapter, pad, priceCell(pad > 0 ? 1 : 0.5F, from, to));
    row.add(pad, kArrowPad.keys[from], kArrowPad.keys[to], typed, chain_.price(pad, from, to));
  }

 private:
  /// Totals over the codes before one.
  struct Progress {
    Int128 sum;
    int steps;
  };

  std::int64_t pressesOf(int code, int part) const {
    return chain_.presses(codes_[code], robots_[part]);
  }

  void drawTyping(Moment at, Scene& scene) const {
    const int part = at.chapter / 2;
    const std::vector<Progress>& progress = progress_[part];
    const int index =
        firstPassing(length(codes_), [&](int i) { return progress[i + 1].steps > at.step; });
    const Code& code = codes_[index];
    const std::int64_t presses = pressesOf(index, part);
    const int steps = progress[index + 1].steps - progress[index].steps;
    const int taken = at.step - progress[index].steps + 1;
    const std::int64_t made = presses / steps * taken + presses % steps * taken / steps;
    World& world = scene.world;
    world.box({0, 13.5F}, {kPictureSize.x, 1.6F}, Paint::kFloor, 0.2F).about(kCodeTable, index);
    const auto [key, reached] = Typing{chain_, robots_[part], code, made - 1}.draw(world);
    const Int128 sum = progress[made == presses ? index + 1 : index].sum;
    if (made == presses) {
      scene.caption("{} is typed in {!} presses. Times {}, that brings the sum to {!}.", code.keys,
                    presses, code.number, sum);
    } else {
      scene.caption("Press {!} is {}. ", made, key);
      if (reached > robots_[part]) {
        scene.caption("Every arm but the last is on A, so a key of the door is pressed.");
      } else {
        if (reached > 0)
          scene.caption("It passes along {} pad{|s} and presses an arrow. ", reached);
        scene.caption(
            reached == robots_[part] ? "The arm at the door moves." : "The arm over pad {} moves.",
            reached + 1);
      }
    }
    scene.count("Code", code.keys);
    scene.countSecret("Presses", made);
    scene.countSecret("Sum of complexities", sum);
    scene.legend({{"Arm", Paint::kFocus},
                  {"Pressed now", Paint::kBest},
                  {"Arrow to type", Paint::kCategories},
                  {"A", Paint::kWall},
                  {"Digit", Paint::kItem}});
  }

  std::vector<Code> codes_;
  std::array<int, 2> robots_;
  Chain chain_;
  std::array<std::vector<Progress>, 2> progress_;
};

}  // namespace

std::unique_ptr<Story> tellStory(const Job& job) { return std::make_unique<KeypadStory>(job); }

}  // namespace puzzlescope::y2024::day21
