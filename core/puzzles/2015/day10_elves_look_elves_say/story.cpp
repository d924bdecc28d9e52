#include "story/story.hpp"

#include "math/lists.hpp"
#include "math/rough_log.hpp"
#include "puzzle/job.hpp"
#include "rules.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day10 {
namespace {

enum { kRoundTable, kElementTable };

constexpr int kRowsReadAloud = 11;
constexpr std::size_t kDigitsReadAloud = 16;
constexpr int kTileColumns = 12;
constexpr int kMostTiles = 10 * kTileColumns;
constexpr Place kTile{8.4F, 7.6F};

Paint digitPaint(char digit) {
  return digit == '1'   ? Paint::kFirst
         : digit == '2' ? Paint::kBest
         : digit == '3' ? Paint::kSecond
                        : Paint::kMuted;
}

const char* scope(bool isCut) {
  return isCut ? " This follows only the input's first 16 digits." : "";
}

class LookAndSayStory final : public Story {
 public:
  explicit LookAndSayStory(const Job& job)
      : job_(job),
        rounds_{job.settings.small(kRounds[0]), job.settings.small(kRounds[1])},
        chemistry_(parse(job.text).substr(
            0, job.outcome(1).isAnswer() ? job.text.size() : kDigitsReadAloud)) {
    const int last = std::max(rounds_[0], rounds_[1]);
    for (int round = 0; round <= last; ++round) {
      moveTo(round);
      lengths_[round] = chemistry_.lengthOf(counts_);
    }
    for (int part = 0; part < 2; ++part) {
      moveTo(rounds_[part]);
      finals_[part] = Counts(counts_);
    }
    rows_[0]("{}", parse(job.text).substr(0, kDigitsReadAloud));
    for (int row = 1; row < kRowsReadAloud; ++row) {
      std::string room(2 * rows_[row - 1].size(), '\0');
      rows_[row]("{}", say(rows_[row - 1], room.data()));
    }
    method(
        "A string splits wherever its two sides can never share a run again. The pieces are "
        "Conway's elements: 92 common ones, and for this input {} other{|s}. Each always decays "
        "into the same elements, so a count of each gives the length, {!} after {} round{|s}, "
        "without building the string.{}",
        length(counts_) - kCommonElements, lengths_[last], last, scope(!job.outcome(1).isAnswer()));
    addChapter("Read it aloud", 0, kRowsReadAloud);
    addChapter("Count the elements", 1, rounds_[0] + 1);
    addChapter("Keep counting", 2, rounds_[1] - firstRound(2) + 1);
    addKeyMoment(1, rounds_[0])("Part 1 is counted");
    addTable("Each round", "Round|Length!|Growth", last + 1);
    addTable("Elements", "Digits|Decays into|Count in part 1!|Count in part 2!", length(counts_),
             RowOrder::kAny);
    poster = endOf(0);
  }

  void draw(Moment at, Scene& scene) override {
    const int round = firstRound(at.chapter) + at.step;
    scene.count("Round", round);
    scene.legend({{"1", digitPaint('1')}, {"2", digitPaint('2')}, {"3", digitPaint('3')}});
    if (at.chapter == 0) {
      drawRows(round, scene);
      scene.caption(scope(job_.text.size() > kDigitsReadAloud + 1));
      return;
    }
    drawTable(round, scene);
    scene.countSecret("Length", lengths_[round]);
    scene.caption(scope(!job_.outcome(1).isAnswer()));
    scene.count("Growth", growthAt(round));
  }

  void fillRow(int table, int index, Row& row) override {
    if (table == kRoundTable) {
      const int chapter = index <= rounds_[0] ? 1 : 2;
      row.link(chapter, index - firstRound(chapter));
      row.add(index, lengths_[index], growthAt(index));
      return;
    }
    row.link(1, rounds_[0], tileAt(std::min(index, kCommonElements)) + kTile * 0.5F);
    const std::string_view digits = chemistry_.digitsOf(index);
    row.add(digits.substr(0, 100));
    std::string room(2 * digits.size(), '\0');
    int written = 0;
    forEachElement(say(digits, room.data()), [&](std::string_view piece) {
      if (++written <= 20) row.write(written == 1 ? "{}" : " {}", piece.substr(0, 100));
    });
    row.endCell();
    row.add(finals_[0][index], finals_[1][index]);
  }

 private:
  int firstRound(int chapter) const {
    return chapter == 2 ? std::min(rounds_[0] + 1, rounds_[1]) : 0;
  }
  double growthAt(int round) const {
    return static_cast<double>(lengths_[round]) /
           static_cast<double>(lengths_[std::max(round - 1, 0)]);
  }
  static Place tileAt(int tile) {
    const int line = tile / kTileColumns;
    return {kTile.x * static_cast<float>(tile % kTileColumns), kTile.y * static_cast<float>(line)};
  }

  void moveTo(int round) {
    if (round < round_) {
      counts_ = Counts(chemistry_.start);
      round_ = 0;
    }
    chemistry_.advance(counts_, round - round_);
    round_ = round;
  }

  /// Every row fills the width, so that each run lies over what is said of it.
  void drawRows(int round, Scene& scene) const {
    World& world = scene.world;
    world.resize({100, 5.6F * kRowsReadAloud});
    int elements = 0;
    for (int row = 0; row <= round; ++row) {
      const std::string_view digits = rows_[row];
      const float unit = 100 / static_cast<float>(digits.size());
      const float top = 5.6F * static_cast<float>(row);
      elements = 0;
      forEachElement(digits, [&](std::string_view piece) {
        const float left = unit * static_cast<float>(piece.data() - digits.data()) + 0.5F;
        const float width = unit * static_cast<float>(piece.size()) - 1;
        const float each = width / static_cast<float>(piece.size());
        for (int i = 0; i < length(piece); ++i) {
          world
              .box({left + each * static_cast<float>(i), top},
                   {each - std::min(each * 0.1F, 0.25F), 4}, digitPaint(piece[i]), 0.3F)
              .text("{}", piece[i]);
        }
        world.box({left, top + 4.3F}, {width, 0.35F}, Paint::kInk);
        ++elements;
      });
    }
    const std::string_view before = rows_[std::max(round - 1, 0)];
    if (round > 0) {
      scene.caption("The row above starts with {} × {}, so this one starts {}{}. ",
                    runAt(before, 0), before[0], runAt(before, 0), before[0]);
    }
    scene.caption(
        "The {!} digit{|s} here form {} element{|s}: pieces that never affect each other again.",
        length(rows_[round]), elements);
    scene.count("Elements", elements);
    scene.legend({{"One element", Paint::kInk}});
  }

  /// A tile for each common element, then for the exotic ones that are present.
  void drawTable(int round, Scene& scene) {
    World& world = scene.world;
    moveTo(round);
    std::uint64_t most = 1;
    int kinds = 0;
    for (const std::uint64_t count : counts_) {
      most = std::max(most, count);
      kinds += count > 0 ? 1 : 0;
    }
    int tile = 0;
    for (int element = 0; element < length(counts_) && tile < kMostTiles; ++element) {
      const std::uint64_t count = counts_[element];
      if (element >= kCommonElements && count == 0) continue;
      const Place at = tileAt(tile++);
      const std::string_view digits = chemistry_.digitsOf(element).substr(0, 42);
      world.box(at, {7.6F, 6.6F}, Paint::kFloor, 0.5F).about(kElementTable, element);
      const int lines = length(digits) / 15 + 1;
      const int perLine = std::max(ceilDiv(length(digits), lines), 5);
      const Place bar{6.8 / perLine, 3.2 / lines};
      for (int i = 0; i < length(digits); ++i) {
        const int line = i / perLine;
        world
            .box(at + Place{0.4F + bar.x * static_cast<float>(i % perLine),
                            0.4F + bar.y * static_cast<float>(line)},
                 bar * 0.9F, digitPaint(digits[i]))
            .faded(count == 0 ? 0.15F : 1)
            .about(kElementTable, element)
            .text(count == 0 ? "" : "{}", digits[i]);
      }
      if (count == 0) continue;
      world.box(at + Place{0, 3.8F}, {7.6F, 2.8F}, cool(roughLog2(count), roughLog2(most)), 0.5F)
          .about(kElementTable, element)
          .text("{!}", count);
    }
    world.resize({kTile.x * kTileColumns, tileAt(tile - 1).y + kTile.y});
    scene.caption(
        "After {} round{|s}, {} kind{|s} of element {is|are} present. Their counts times their "
        "sizes make {!} digits.",
        round, kinds, lengths_[round]);
    scene.legend({{"An element's count, low to high", Paint::kCool}});
  }

  const Job& job_;
  std::array<int, 2> rounds_;
  Chemistry chemistry_;
  int round_ = kMostRounds + 1;
  Counts counts_;
  std::array<Counts, 2> finals_;
  std::array<UInt128, kMostRounds + 1> lengths_{};
  std::array<Text, kRowsReadAloud> rows_;
};

}  // namespace

std::unique_ptr<Story> tellStory(const Job& job) { return std::make_unique<LookAndSayStory>(job); }

}  // namespace puzzlescope::y2015::day10
