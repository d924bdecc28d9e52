#include "story/story.hpp"

#include <algorithm>
#include <cstdlib>

#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day02 {
namespace {

constexpr int kColumns = 6;
constexpr int kCards = kColumns * 8;
/// A longer report is shown about its fault.
constexpr int kMostShown = 14;

/// A step for each report, in each part.
class ReportStory final : public Story {
 public:
  explicit ReportStory(const Job& job) : reports_(parse(job.text)), gap_(job.settings.small(kGap)) {
    method(
        "In each of the {} reports, the first step sets the direction, and every step must go 1 to "
        "{} that way. At the first that does not, only three removals can help: either end of that "
        "step, or the first level.",
        reports_.count(), gap_);
    addChapter("Check each report", 1, reports_.count());
    addChapter("Dampen one level", 2, reports_.count());
    addTable("Reports", "Line|Levels|Safe|Safe when dampened|First fault|Remove level",
             reports_.count());
    poster = {1, std::min(kCards, reports_.count()) - 1};
    parts_.resize(reports_.count());
    for (int i = 0; i < reports_.count(); ++i) {
      const Verdict verdict(reports_[i], gap_);
      parts_[i] = (verdict.passes(1) ? 1 : 0) + (verdict.passes(2) ? 1 : 0);
      if (verdict.removed == kNone) continue;
      if (verdict.removed < verdict.fault - 1) addKeyMoment(1, i)("A misleading first level");
      if (i < kCards) poster.step = i;
    }
  }

  void draw(Moment at, Scene& scene) override {
    World& world = scene.world;
    const int part = at.chapter + 1;
    world.resize({121, 74});
    const int first = at.step / kCards * kCards;
    for (int i = first; i < std::min(first + kCards, reports_.count()); ++i) {
      drawCard(i, i <= at.step ? part : at.chapter, cardPlace(i), 1, world);
    }
    world.outline(cardPlace(at.step), {8, 8}, Paint::kFocus, 0.3F).moving(1);
    drawCard(at.step, part, {2, 8}, 7.25F, world);

    const Levels levels = reports_[at.step];
    const Verdict verdict(levels, gap_);
    scene.caption("Report {} ", at.step + 1);
    if (verdict.fault == kNone) {
      scene.caption("is safe: every step goes 1 to {} the same way.", gap_);
    } else {
      scene.caption("fails: ");
      writeFault(levels, verdict.fault, scene.caption);
      scene.caption(".");
      if (part == 2 && !verdict.passes(2)) scene.caption(" No one removal mends it.");
      if (part == 2 && verdict.passes(2))
        scene.caption(" Without the {} it is safe.", levels[verdict.removed]);
    }
    int passed = 0;
    for (int i = 0; i <= at.step; ++i) passed += parts_[i] + part > 2 ? 1 : 0;
    scene.count("Checked", at.step + 1);
    scene.countSecret("Safe", passed);
    scene.legend(
        {{"Safe", Paint::kGood}, {"Bad step", Paint::kBad}, {"Allowed next", Paint::kFirst}});
    if (part == 2) scene.legend({{"Safe with a level removed", Paint::kBest}});
  }

  void fillRow(int /*table*/, int index, Row& row) override {
    const Levels levels = reports_[index];
    const Verdict verdict(levels, gap_);
    row.add(index + 1);
    for (int i = 0; i < length(levels); ++i) row.write(i == 0 ? "{}" : " {}", levels[i]);
    row.write("\t{}\t{}\t", parts_[index] / 2, std::min(parts_[index], 1));
    if (verdict.fault != kNone) writeFault(levels, verdict.fault, row.cells);
    row.write(verdict.removed == kNone ? "\t\t" : "\t{}\t", verdict.removed + 1);
    row.link(verdict.passes(1) ? 0 : 1, index, cardPlace(index) + Place{4, 4});
  }

 private:
  static Place cardPlace(int report) {
    return Place{66, 1.5F} + Place{report % kColumns, report % kCards / kColumns} * 9;
  }

  void writeFault(Levels levels, int fault, std::string& out) const {
    const std::int64_t size = std::abs(levels[fault] - levels[fault - 1]);
    const char* const why = size > gap_ ? "is too far" : "turns back";
    append(out, "{} to {} {}", levels[fault - 1], levels[fault], size == 0 ? "is no step" : why);
  }

  /// A report's outline as judged in `part`, or unjudged for 0. A zoom above 1 adds the detail.
  void drawCard(int report, int part, Place at, float zoom, World& world) const {
    const Levels levels = reports_[report];
    const Verdict verdict(levels, gap_);
    const int removed = part == 2 ? verdict.removed : kNone;
    const int fault = part == 0 || removed != kNone ? kNone : verdict.fault;
    Paint paint = removed == kNone ? Paint::kGood : Paint::kBest;
    if (part == 0 || fault != kNone) paint = Paint::kMuted;
    world.box(at, Place{8, 8} * zoom, paint, 1)
        .faded(paint == Paint::kMuted ? 0.08F : 0.16F)
        .about(0, report);

    const int end = std::min(std::max(verdict.fault + 4, kMostShown), length(levels));
    const int begin = std::max(end - kMostShown, 0);
    std::int64_t low = INT64_MAX;
    std::int64_t high = 0;
    for (int i = begin; i < end; ++i) {
      low = std::min(low, levels[i]);
      high = std::max(high, levels[i]);
    }
    const auto range = static_cast<float>(high - low);
    const float unit = 5.6F * zoom / std::max(range, static_cast<float>(gap_) * 4);
    const float stride = 6.8F * zoom / static_cast<float>(end - begin);
    const auto placeOf = [&](int i) {
      return at + Place{0.6F * zoom + (static_cast<float>(i - begin) + 0.5F) * stride,
                        4 * zoom + (range / 2 - static_cast<float>(levels[i] - low)) * unit};
    };
    int before = kNone;
    float direction = 0;
    for (int i = begin; i < end; ++i) {
      const Place place = placeOf(i);
      if (i != removed && before != kNone) {
        const Place from = placeOf(before);
        if (direction == 0) direction = place.y > from.y ? 1 : -1;
        if (zoom > 1 && (fault == kNone || i <= fault))
          drawAllowed({place.x, from.y}, direction * unit, at.y, world);
        world.line(from, place, i == fault ? Paint::kBad : paint, zoom > 1 ? 0.7F : 0.4F);
      }
      if (i == removed) {
        world.ring(place, zoom > 1 ? 2 : 0.4F, Paint::kBad);
      } else {
        before = i;
      }
    }
    for (int i = begin; i < end && zoom > 1; ++i) {
      const Paint plain = paint == Paint::kMuted ? Paint::kInk : paint;
      world.disc(placeOf(i), 1.9F, i == fault || i == removed ? Paint::kBad : plain)
          .text("{}", levels[i]);
    }
  }

  /// The band that a level must fall in, cut off at the large card's edges.
  void drawAllowed(Place level, float unit, float top, World& world) const {
    const float near = level.y + unit / 2;
    const float far = std::clamp(near + unit * static_cast<float>(gap_), top, top + 58);
    world
        .box({level.x - 2.4F, std::min(near, far)}, {4.8F, std::abs(far - near)}, Paint::kFirst,
             0.8F)
        .faded(0.25F);
  }

  Reports reports_;
  int gap_;
  /// How many of the two parts each report passes.
  std::vector<int> parts_;
};

}  // namespace

std::unique_ptr<Story> tellStory(const Job& job) { return std::make_unique<ReportStory>(job); }

}  // namespace puzzlescope::y2024::day02
