#include "story/story.hpp"

#include <algorithm>

#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day05 {
namespace {

constexpr int kPagesShown = 31;
constexpr int kTrayColumns = 8;
constexpr int kTrayRows = 26;
constexpr float kSpan = 24;
constexpr float kBaseline = 11;

/// A near semicircle on the left of the way from one place to another, level with it.
void drawArch(World& world, Place from, Place to, Paint paint, float thickness, float opacity,
              int id) {
  const float run = to.x - from.x;
  const std::array<Place, 4> knots{from, from + Place{run * 0.273F, -run * 0.364F},
                                   to + Place{-run * 0.273F, -run * 0.364F}, to};
  for (int i = 0; i < 3; ++i) {
    world.curve(knots[i], knots[i + 1], paint, thickness).faded(opacity).moving(id * 3 + i);
  }
}

class QueueStory final : public Story {
 public:
  explicit QueueStory(const Job& job) : job_(job), queue_(job.text) {
    std::array<std::int64_t, 2> sums{};
    int worst = 0;
    for (int row = 0; row < queue_.updateCount() && !queue_.budget.isSpent(); ++row) {
      const Review review = queue_.review(row);
      sums[review.part() - 1] += review.middle;
      sums_.insert(sums_.end(), sums.begin(), sums.end());
      sortSteps_.push_back(review.part() == 1 ? -1 : length(misordered_) * 2);
      if (review.part() == 2) misordered_.push_back(row);
      if (review.brokenRules > worst && length(review.sorted) <= kPagesShown) {
        worst = review.brokenRules;
        lesson_ = row;
      }
      if (review.status != Review::kKnown) addKeyMoment(kCheckChapter, row)("No middle page");
    }
    const int rows = length(sortSteps_);
    method(
        "Of the {} rule{|s}, only those with both pages in an update apply to it. {} of the {} "
        "update{|s} break one. In the right order, each page comes after all those that rules put "
        "before it, so counting them gives its place.",
        queue_.ruleCount(), length(misordered_), rows);
    addChapter("Check each update", 1, rows);
    addChapter("Sort one, page by page", 2, worst == 0 ? 1 : length(queue_.update(lesson_)));
    addChapter("Sort them all", 2, length(misordered_) * 2);
    if (worst > 0) addKeyMoment(kCheckChapter, lesson_)("The most broken rules");
    addTable("Updates", "Update|Pages|Rules broken|First broken|In order|Middle|Part|Sum so far!",
             rows);
    poster = {kCheckChapter, lesson_};
  }

  void draw(Moment at, Scene& scene) override {
    const bool checking = at.chapter == kCheckChapter;
    const bool sorting = at.chapter == kSortChapter && !misordered_.empty();
    const int row = checking ? at.step : sorting ? misordered_[at.step / 2] : lesson_;
    const bool sorted = sorting && at.step % 2 == 1;
    const Review review = queue_.review(row);
    const int count = length(review.sorted);
    const int placed = sorted ? count : at.chapter == kLessonChapter ? at.step : 0;
    const bool scores = review.status == Review::kKnown &&
                        (checking ? review.part() == 1 : sorted || placed > count / 2);

    scene.world.resize({kSpan + 7.5F, kBaseline * 2});
    const int broken = drawUpdate(row, review, placed, scores, scene.world);
    drawTray(at, row, scene.world);

    Text& caption = scene.caption;
    if (!checking && misordered_.empty()) {
      caption("No update needs sorting.");
    } else if (placed == 0 && review.part() == 2) {
      caption("Update {} breaks {} rule{|s}{|, such as this}: {} must come before {}.", row + 1,
              review.brokenRules, review.mustLead, review.mustFollow);
    } else if (review.status != Review::kKnown) {
      caption("The rules give update {} no single middle page.", row + 1);
    } else if (checking || sorted) {
      caption("Update {} {}breaks no rule, so its middle page, {}, counts.", row + 1,
              sorted ? "now " : "", review.middle);
    } else {
      caption("No page still waiting must come before {}, so it takes place {}.",
              review.sorted[placed - 1], placed);
    }
    const int part = checking ? 1 : 2;
    const int counted = checking || sorted ? row : sorting ? row - 1 : -1;
    const std::int64_t sum = counted < 0 ? 0 : sums_[counted * 2 + part - 1];
    if (isEnd(at) && at.chapter != kLessonChapter) {
      const Outcome& outcome = job_.outcome(part);
      caption(outcome.isAnswer() ? " The middle pages add up to {!}." : " {}", outcome.text);
    }
    scene.count("Update", row + 1);
    scene.count("Rules broken", broken < 0 ? (sorted ? 0 : review.brokenRules) : broken);
    scene.countSecret("Sum of middles", sum);
    scene.legend({{"Rule kept", Paint::kFirst},
                  {"Rule broken", Paint::kBad},
                  {"Page, early to late", Paint::kCool},
                  {"Middle page", Paint::kBest},
                  {"Update in order", Paint::kGood}});
  }

  void fillRow(int /*table*/, int index, Row& row) override {
    const Review review = queue_.review(index);
    row.add(index + 1);
    writePages(queue_.update(index), row);
    row.add(review.brokenRules);
    if (review.part() == 2) row.write("{}|{}", review.mustLead, review.mustFollow);
    row.endCell();
    writePages(review.status == Review::kCyclic ? std::span<const int>{} : review.sorted, row);
    if (review.status == Review::kKnown) row.write("{}", review.middle);
    row.endCell();
    row.add(review.part(), sums_[index * 2 + review.part() - 1]);
    row.link(kCheckChapter, index, trayPlace(index) + Place{0.3F, 0.3F});
  }

 private:
  static void writePages(std::span<const int> pages, Row& row) {
    const char* pattern = "{}";
    for (const int page : pages) {
      row.write(pattern, page);
      pattern = ", {}";
    }
    row.endCell();
  }

  static Place trayPlace(int row) {
    const int slot = row % (kTrayColumns * kTrayRows);
    return Place{slot % kTrayColumns, slot / kTrayColumns} * 0.75F + Place{kSpan + 1.3F, 1.8F};
  }

  /// With the first `placed` pages in their right places. Gives the rules still broken, or -1
  /// when only the pages around the middle fit.
  int drawUpdate(int row, const Review& review, int placed, bool scores, World& world) const {
    const int count = length(review.sorted);
    const int shown = std::min(count, kPagesShown);
    const int skipped = (count - shown) / 2;
    const int* const given = placed == count ? review.sorted.data() : queue_.update(row).data();
    const int* const pages = given + skipped;
    const std::vector<int> order = orderBy(shown, [&](int i) {
      return shown == count ? std::min(rankOf(review, pages[i]), placed) : 0;
    });
    const float pitch = std::min(kSpan / static_cast<float>(shown), 4.4F);
    const auto across = [&](int slot) {
      return kSpan / 2 + pitch * static_cast<float>(slot * 2 + 1 - shown) / 2;
    };
    std::vector<int> ranks;
    for (const int i : order) {
      ranks.push_back(shown == count ? rankOf(review, pages[i]) : i);
    }
    const int firstId = (row % 4000 + 1) * 1024;
    int broken = 0;
    for (int pair = 0; pair < shown * shown; ++pair) {
      const int from = pair / shown;
      const int to = pair % shown;
      if (!queue_.mustPrecede(pages[order[from]], pages[order[to]])) continue;
      const bool kept = from < to;
      broken += kept ? 0 : 1;
      const float y = kBaseline + pitch * (kept ? -0.62F : 0.62F);
      drawArch(world, {across(from), y}, {across(to), y}, kept ? Paint::kFirst : Paint::kBad,
               pitch * 0.045F, kept ? 0.55F : 0.7F, firstId + ranks[from] * 32 + ranks[to]);
    }
    for (int slot = 0; slot < shown; ++slot) {
      const bool middle = scores && slot + skipped == count / 2;
      world
          .box(Place{across(slot), kBaseline} - Place{0.45F, 0.6F} * pitch,
               Place{0.9F, 1.2F} * pitch, middle ? Paint::kBest : cool(ranks[slot], shown - 1),
               pitch * 0.12F)
          .moving((firstId + 1023 - ranks[slot]) * 3)
          .about(kUpdateTable, row)
          .text("{}", pages[order[slot]]);
    }
    return shown == count ? broken : -1;
  }

  static int rankOf(const Review& review, int page) {
    int rank = 0;
    while (review.sorted[rank] != page) ++rank;
    return rank;
  }

  void drawTray(Moment at, int current, World& world) const {
    constexpr int kSlots = kTrayColumns * kTrayRows;
    const int first = current / kSlots * kSlots;
    world.label(trayPlace(0) - Place{0, 0.7F}, 0.55F, Paint::kMuted, Align::kStart)("The queue");
    for (int row = first; row < std::min(first + kSlots, length(sortSteps_)); ++row) {
      Paint paint = sortSteps_[row] < 0 ? Paint::kGood : Paint::kBad;
      if (at.chapter == kCheckChapter && row > at.step) paint = Paint::kFloor;
      if (at.chapter == kSortChapter && sortSteps_[row] < at.step) paint = Paint::kGood;
      world.box(trayPlace(row), {0.6F, 0.6F}, paint, 0.12F).about(kUpdateTable, row);
    }
    world.outline(trayPlace(current) - Place{0.07F, 0.07F}, {0.74F, 0.74F}, Paint::kFocus, 0.08F)
        .moving(1);
  }

  const Job& job_;
  PrintQueue queue_;
  /// Two a row: each part's sum up to it.
  std::vector<std::int64_t> sums_;
  /// By row: the step at which it comes up for sorting, or -1.
  std::vector<int> sortSteps_;
  std::vector<int> misordered_;
  /// The update that is sorted page by page.
  int lesson_ = 0;
};

}  // namespace

std::unique_ptr<Story> tellStory(const Job& job) { return std::make_unique<QueueStory>(job); }

}  // namespace puzzlescope::y2024::day05
