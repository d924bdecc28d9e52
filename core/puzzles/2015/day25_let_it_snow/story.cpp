#include "story/story.hpp"

#include <algorithm>
#include <bit>

#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day25 {
namespace {

enum { kSheetTable, kLeapTable };

constexpr int kDiagonalsShown = 8;
constexpr int kCodesShown = kDiagonalsShown * (kDiagonalsShown + 1) / 2;
constexpr Place kWorld{150, 100};
constexpr Place kCell{17, 11};
/// The square that holds the triangle of diagonals.
constexpr Place kSheetCorner{6, 8};
constexpr float kSheetSide = 86;

/// The entry that has so many codes before it.
Entry entryAfter(std::int64_t codes) {
  std::int64_t diagonals = 0;
  for (std::int64_t bit = std::int64_t{1} << 31; bit > 0; bit >>= 1) {
    if (Entry{diagonals + bit + 1, 1}.codesBefore() <= codes) diagonals += bit;
  }
  const std::int64_t along = codes - Entry{diagonals + 1, 1}.codesBefore();
  return {diagonals + 1 - along, along + 1};
}

class CodeStory final : public Story {
 public:
  explicit CodeStory(const Job& job)
      : goal_(parse(job.text)),
        generator_(job.settings),
        steps_(goal_.codesBefore()),
        bits_(std::bit_width(static_cast<std::uint64_t>(steps_))) {
    method(
        "Row {}, column {} comes after {} full diagonal{|s} and {} more code{|s}, so it is {} "
        "step{|s} from the first. Each step multiplies by {}, modulo {}. Squaring that multiplier "
        "doubles the steps it covers, so one leap for each 1 among the {} binary digits gets "
        "there.",
        goal_.row, goal_.column, goal_.diagonalsBefore(), goal_.column - 1, steps_,
        generator_.multiplier, generator_.modulus, bits_);
    addChapter("Along the diagonals", 0, kCodesShown);
    addChapter("Leap to the code", 1, bits_ + 1);
    addTable("The first codes", "Number|Row|Column|Code!", kCodesShown);
    addTable("Leaps", "Length|Multiplier|Taken|Row|Column|Code!", bits_);
    addKeyMoment(kLeapChapter, bits_)("The code is reached");
    poster = endOf(kLeapChapter);
  }

  void draw(Moment at, Scene& scene) override {
    scene.world.resize(kWorld);
    const std::int64_t steps = at.chapter == kSheetChapter ? at.step : stepsAfter(at.step);
    const std::int64_t code = generator_.codeAfter(steps);
    if (at.chapter == kSheetChapter) {
      drawSheet(at.step, scene);
    } else {
      drawLeaps(at.step, scene.world);
      drawLadder(at.step, scene.world);
      captionLeap(at, code, scene.caption);
      scene.legend({{"Leap taken", Paint::kBest}, {"Goal", Paint::kGoal}});
    }
    scene.count("Steps from the first", steps);
    scene.countSecret("Code", code);
    scene.legend({{"Diagonals, early to late", Paint::kCool}, {"Now", Paint::kFocus}});
  }

  void fillRow(int table, int index, Row& row) override {
    const std::int64_t steps = table == kSheetTable ? index : stepsAfter(index + 1);
    const Entry entry = entryAfter(steps);
    if (table == kSheetTable) {
      row.add(index + 1);
      row.link(kSheetChapter, index, cellOf(entry) + kCell * 0.5F);
    } else {
      row.add(lengthOf(index), generator_.advance(1, lengthOf(index)),
              isTaken(index) ? "yes" : "no");
      row.link(kLeapChapter, index + 1, placeOf(entry));
    }
    row.add(entry.row, entry.column, generator_.codeAfter(steps));
  }

 private:
  /// Leaps go from the longest to the shortest.
  std::int64_t lengthOf(int leap) const { return std::int64_t{1} << (bits_ - 1 - leap); }
  bool isTaken(int leap) const { return (steps_ & lengthOf(leap)) != 0; }
  std::int64_t stepsAfter(int leaps) const { return steps_ >> (bits_ - leaps) << (bits_ - leaps); }

  static Place cellOf(Entry entry) {
    return {static_cast<float>(entry.column) * kCell.x - 8,
            static_cast<float>(entry.row) * kCell.y - 3};
  }
  Place placeOf(Entry entry) const {
    const float unit =
        kSheetSide / static_cast<float>(std::max<std::int64_t>(goal_.diagonalsBefore(), 1));
    return kSheetCorner + Place{entry.column - 1, entry.row - 1} * unit;
  }

  void drawSheet(int current, Scene& scene) const {
    World& world = scene.world;
    for (int line = 1; line <= kDiagonalsShown; ++line) {
      world.label(cellOf({1, line}) + Place{kCell.x / 2, -3}, 3, Paint::kMuted)("{}", line);
      world.label(cellOf({line, 1}) + Place{-3, kCell.y / 2}, 3, Paint::kMuted)("{}", line);
    }
    const Place size = kCell - Place{2, 3};
    for (int steps = 0; steps < kCodesShown; ++steps) {
      const Entry entry = entryAfter(steps);
      const Paint paint = steps > current ? Paint::kFloor
                                          : cool(static_cast<double>(entry.diagonalsBefore() + 2),
                                                 kDiagonalsShown + 1);
      Mark& cell = world.box(cellOf(entry), size, paint, 1).about(kSheetTable, steps);
      if (steps > current) continue;
      cell.text("{!}", generator_.codeAfter(steps));
      if (entry.column == 1) continue;
      const Place tip = cellOf(entry) + Place{0, size.y};
      world.arrow(tip + Place{-2, 3}, tip, Paint::kInk, 0.35F);
    }
    const Entry now = entryAfter(current);
    world.outline(cellOf(now), size, Paint::kFocus, 0.7F).moving(1);
    scene.caption("Code {} goes in row {}, column {}", current + 1, now.row, now.column);
    scene.caption(current == 0 ? ". It is given." : ": the last one times {}, modulo {}.",
                  generator_.multiplier, generator_.modulus);
  }

  void drawLeaps(int leaps, World& world) const {
    const std::int64_t diagonals = goal_.diagonalsBefore();
    const std::int64_t shown = std::min<std::int64_t>(diagonals, 60);
    const Entry now = entryAfter(stepsAfter(leaps));
    for (int i = 1; i <= shown; ++i) {
      const std::int64_t last = diagonals * i / shown + 1;
      const bool isPassed = last <= now.diagonalsBefore() + 1;
      world.line(placeOf({last, 1}), placeOf({1, last}),
                 isPassed ? cool(i, static_cast<double>(shown)) : Paint::kFloor, 0.6F);
    }
    Place from = kSheetCorner;
    for (int leap = 0; leap < leaps; ++leap) {
      if (!isTaken(leap)) continue;
      const Place to = placeOf(entryAfter(stepsAfter(leap + 1)));
      world.curve(from, to, Paint::kBest, 0.6F).about(kLeapTable, leap);
      world.disc(from, 1, Paint::kBest);
      from = to;
    }
    world.ring(placeOf(goal_), 2.4F, Paint::kGoal);
    world.disc(from, 1.4F, Paint::kFocus).moving(2);
    world.tag(placeOf(goal_) - Place{0, 2.4}, Paint::kGoal)("Row {}, column {}", goal_.row,
                                                            goal_.column);
    world.focus = from;
  }

  /// The binary digits of the steps, each with its leap's length and multiplier.
  void drawLadder(int leaps, World& world) const {
    const float pitch = std::min(88 / static_cast<float>(bits_ + 1), 6.F);
    const float size = std::min(pitch * 0.65F, 2.4F);
    world.label({124, 6}, 2.4F, Paint::kMuted, Align::kEnd)("steps");
    world.label({128, 6}, 2.4F, Paint::kMuted, Align::kStart)("multiplier");
    for (int leap = 0; leap < bits_; ++leap) {
      const float y = 7 + pitch * static_cast<float>(leap + 1);
      const bool isUsed = leap < leaps && isTaken(leap);
      const Paint ink = isUsed ? Paint::kInk : Paint::kMuted;
      world
          .box({103 - pitch, y - pitch * 0.44F}, Place{pitch, pitch} * 0.88F,
               isUsed ? Paint::kBest : Paint::kFloor, 0.5F)
          .about(kLeapTable, leap)
          .text(isTaken(leap) ? "1" : "0");
      world.label({124, y}, size, ink, Align::kEnd)("{}", lengthOf(leap));
      world.label({128, y}, size, ink, Align::kStart)("× {}",
                                                      generator_.advance(1, lengthOf(leap)));
      if (leap + 1 != leaps) continue;
      world.outline({102 - pitch, y - pitch / 2}, {45 + pitch, pitch}, Paint::kFocus, 0.3F)
          .moving(3);
    }
  }

  void captionLeap(Moment at, std::int64_t code, Text& caption) const {
    if (at.step == 0) {
      caption("The goal lies {} step{|s} from the first code: {b} in binary.", steps_, steps_);
    } else {
      const std::int64_t length = lengthOf(at.step - 1);
      caption(isTaken(at.step - 1) ? "A leap of {} step{|s} is one multiplication, by {}."
                                   : "A leap of {} step{|s} would go too far.",
              length, generator_.advance(1, length));
    }
    if (isEnd(at)) caption(" The code at the goal is {!}.", code);
  }

  Entry goal_;
  Generator generator_;
  std::int64_t steps_;
  int bits_;
};

}  // namespace

std::unique_ptr<Story> tellStory(const Job& job) { return std::make_unique<CodeStory>(job); }

}  // namespace puzzlescope::y2015::day25
