#include "story/story.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day13 {
namespace {

constexpr std::array<const char*, 5> kVerdicts{"won", "not whole presses", "negative presses",
                                               "over the limit", "no mix of parallel buttons"};

constexpr float kTableSide = 90;
constexpr Place kTableCorner{5, 9};
constexpr Place kLens{135, 39};
constexpr float kLensRadius = 30;
constexpr float kLatticeGap = 16;
constexpr int kTallyColumns = 32;
constexpr int kTallySize = kTallyColumns * 10;

[[gnu::noinline]] double ratio(Int128 numerator, Int128 denominator) {
  return static_cast<double>(numerator) / static_cast<double>(denominator);
}

float lengthOf(Place v) { return std::sqrt(v.x * v.x + v.y * v.y); }

/// A chapter and a table for each part, with a step and a row for each machine.
class ClawStory final : public Story {
 public:
  explicit ClawStory(const Job& job) : settings_(job.settings), machines_(parse(job.text)) {
    method(
        "Each of the {} machines is two equations in the presses A and B, one for X and one for Y. "
        "Their lines cross once, so there is nothing to minimise: Cramer's rule gives the "
        "crossing, which wins if both counts are whole and in range. Only parallel buttons offer a "
        "choice, which Euclid's algorithm settles.",
        length(machines_));
    for (int chapter = 0; chapter < 2; ++chapter) {
      const char* const title = chapter == 0 ? "Near prizes" : "Far prizes";
      addChapter(title, chapter + 1, length(machines_));
      addTable(title,
               "Machine|Determinant|A numerator|B numerator|A remainder|B remainder|A presses!|"
               "B presses!|Tokens!|Outcome",
               length(machines_));
      std::int64_t dearest = 0;
      int dearestStep = 0;
      for (int i = 0; i < length(machines_); ++i) {
        const std::int64_t tokens = tokens_.emplace_back(playAt({chapter, i}).tokens);
        if (tokens > dearest) dearestStep = i;
        dearest = std::max(dearest, tokens);
      }
      if (dearest > 0) addKeyMoment(chapter, dearestStep)("The dearest win");
      if (chapter == 0) poster.step = dearestStep;
    }
  }

  void draw(Moment at, Scene& scene) override {
    const Machine& machine = machines_[at.step];
    const Play play = playAt(at);
    scene.world.resize({170, 104});
    drawRuns(at, play, scene.world);
    drawLens(machine, play, scene.world);
    drawTally(at, scene);
    scene.caption("Machine {}: ", at.step + 1);
    if (play.verdict == Play::kWon) {
      scene.caption("{!} presses of A and {!} of B win, for {!} tokens.", play.a, play.b,
                    play.tokens);
    } else {
      scene.caption("the prize at {},{} is lost: {}.", play.prize.x, play.prize.y,
                    kVerdicts[play.verdict]);
    }
    scene.legend({{"Button A", Paint::kFirst},
                  {"Button B", Paint::kSecond},
                  {"Prize", Paint::kBest},
                  {"Won", Paint::kGood},
                  {"Lost", Paint::kBad}});
  }

  void fillRow(int table, int index, Row& row) override {
    const Play play = playAt({table, index});
    row.add(index + 1, play.determinant, play.numeratorOfA, play.numeratorOfB,
            play.numeratorOfA - play.a * play.determinant,
            play.numeratorOfB - play.b * play.determinant, play.a, play.b, play.tokens,
            kVerdicts[play.verdict]);
    row.link(table, index, tallyPlace(index) + Place{1, 1});
  }

 private:
  Play playAt(Moment at) const { return {machines_[at.step], Rules(settings_, at.chapter + 1)}; }

  static Place tallyPlace(int machine) {
    return Place{103, 79} +
           Place{machine % kTallyColumns, machine % kTallySize / kTallyColumns} * 2;
  }

  /// The A run and the B run head to tail, with y upwards.
  void drawRuns(Moment at, const Play& play, World& world) const {
    const Machine& machine = machines_[at.step];
    const bool crosses = play.determinant != 0;
    const double a = crosses ? ratio(play.numeratorOfA, play.determinant) : ratio(play.a, 1);
    const double b = crosses ? ratio(play.numeratorOfB, play.determinant) : ratio(play.b, 1);
    const Place elbow = Place{machine.a.x, machine.a.y} * static_cast<float>(a);
    const Place prize{play.prize.x, play.prize.y};
    const Place low{std::min(elbow.x, 0.0F), std::min(elbow.y, 0.0F)};
    const float span = std::max(std::max(std::max(elbow.x, prize.x) - low.x, 1.0F),
                                std::max(elbow.y, prize.y) - low.y);
    const auto shown = [&](Place p) {
      const Place scaled = (p - low) * ((kTableSide - 16) / span);
      return kTableCorner + Place{8 + scaled.x, kTableSide - 8 - scaled.y};
    };
    world.box(kTableCorner, {kTableSide, kTableSide}, Paint::kFloor, 3).about(at.chapter, at.step);
    world.label({5, 4.5F}, 3, Paint::kFirst, Align::kStart)("A +{},+{}", machine.a.x, machine.a.y);
    world.label({95, 4.5F}, 3, Paint::kSecond, Align::kEnd)("B +{},+{}", machine.b.x, machine.b.y);
    const Place origin = shown({});
    const Place goal = shown(prize);
    if (crosses || play.verdict == Play::kWon) {
      // The other order of pressing completes the parallelogram.
      const Place other = origin + goal - shown(elbow);
      if (a >= 0 && b >= 0) {
        world.line(origin, other, Paint::kSecond, 0.3F).faded(0.4F).moving(1);
        world.line(other, goal, Paint::kFirst, 0.3F).faded(0.4F).moving(2);
      }
      drawRun(origin, shown(elbow), a, Paint::kFirst, world);
      drawRun(shown(elbow), goal, b, Paint::kSecond, world);
    }
    world.disc(origin, 1.2F, Paint::kInk).moving(3);
    world.disc(goal, 1.7F, Paint::kBest).moving(4);
    world.ring(goal, 3.2F, play.verdict == Play::kWon ? Paint::kGood : Paint::kBad).moving(5);
  }

  /// With a bead for each press, while they can be told apart.
  static void drawRun(Place from, Place to, double presses, Paint paint, World& world) {
    world.arrow(from, to, paint, 0.6F).moving(static_cast<int>(paint));
    const double count = std::abs(presses);
    for (int press = 1; press < count && count <= 120; ++press) {
      world.disc(from + (to - from) * static_cast<float>(press / count), 0.55F, paint);
    }
    world.tag((from + to) * 0.5F, paint)("× {!}", presses);
  }

  /// The plane of presses, A across and B upwards, magnified about the equations' crossing.
  static void drawLens(const Machine& machine, const Play& play, World& world) {
    world.disc(kLens, kLensRadius, Paint::kFloor);
    world.ring(kLens, kLensRadius, Paint::kMuted);
    world.label({kLens.x, 4.5F}, 3, Paint::kMuted)("Whole presses, magnified");
    if (play.determinant == 0 && play.verdict != Play::kWon) {
      world.label(kLens, 3)("No single crossing");
      return;
    }
    const Int128 divisor = std::max<Int128>(play.determinant, 1);
    const Place nearest = kLens + Place{-ratio(play.numeratorOfA - play.a * divisor, divisor),
                                        ratio(play.numeratorOfB - play.b * divisor, divisor)} *
                                      kLatticeGap;
    const Place anchor = play.determinant == 0 ? kLens : nearest;
    for (int i = -3; i <= 3; ++i) {
      const Place from = anchor - kLens + Place{i, i} * kLatticeGap;
      drawChord({from.x, 0}, {0, 1}, world);
      drawChord({0, from.y}, {1, 0}, world);
    }
    for (int i = 0; i < 49; ++i) {
      const Place dot = anchor + Place{i % 7 - 3, i / 7 - 3} * kLatticeGap;
      if (lengthOf(dot - kLens) < kLensRadius - 1)
        world.disc(dot, 0.9F, Paint::kMuted).moving(100 + i);
    }
    drawEquation({machine.b.x, machine.a.x}, 'X', world);
    drawEquation({machine.b.y, machine.a.y}, 'Y', world);
    if (play.verdict == Play::kWon) world.disc(kLens, 1.5F, Paint::kGood);
    world.ring(kLens, 2.6F, play.verdict == Play::kWon ? Paint::kGood : Paint::kBad);
    world.label({kLens.x, 73.5F}, 2.6F)(
        "{} A={!} B={!}", play.verdict == Play::kFractional ? "beside" : "on", play.a, play.b);
  }

  /// A lattice line through `middle`, which is measured from the centre of the lens.
  static void drawChord(Place middle, Place along, World& world) {
    const float half = kLensRadius * kLensRadius - middle.x * middle.x - middle.y * middle.y;
    if (half <= 0) return;
    const Place reach = along * std::sqrt(half);
    world.line(kLens + middle - reach, kLens + middle + reach, Paint::kMuted, 0.15F).faded(0.5F);
  }

  static void drawEquation(Place along, char axis, World& world) {
    if (lengthOf(along) == 0) return;
    const Place reach = along * (kLensRadius / lengthOf(along));
    world.line(kLens - reach, kLens + reach, Paint::kInk, 0.35F).moving(200 + axis);
    world.label(kLens + reach * (axis == 'X' ? 0.86F : -0.86F) + Place{2.2F, -1.6F}, 3)("{}", axis);
  }

  void drawTally(Moment at, Scene& scene) const {
    const std::int64_t* const tokens = &tokens_[at.chapter == 0 ? 0 : machines_.size()];
    const int first = at.step / kTallySize * kTallySize;
    for (int i = first; i < std::min(first + kTallySize, length(machines_)); ++i) {
      const bool won = i <= at.step && playAt({at.chapter, i}).verdict == Play::kWon;
      const Paint played = won ? Paint::kGood : Paint::kBad;
      scene.world.box(tallyPlace(i), {1.6F, 1.6F}, i > at.step ? Paint::kMuted : played, 0.4F)
          .faded(won || i == at.step ? 1 : 0.3F)
          .about(at.chapter, i);
    }
    Int128 sum = 0;
    for (int i = 0; i <= at.step; ++i) sum += tokens[i];
    scene.count("Machine", at.step + 1);
    scene.countSecret("Tokens so far", sum);
  }

  const Settings& settings_;
  std::vector<Machine> machines_;
  /// Each machine's in part 1, then in part 2.
  std::vector<std::int64_t> tokens_;
};

}  // namespace

std::unique_ptr<Story> tellStory(const Job& job) { return std::make_unique<ClawStory>(job); }

}  // namespace puzzlescope::y2024::day13
