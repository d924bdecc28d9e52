#include "story/story.hpp"

#include <algorithm>

#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day05 {
namespace {

constexpr int kRows = 16;
constexpr int kPage = kRows * 3;

/// A step for each word, in each part: the word enlarged, above a page of its neighbours.
class WordStory final : public Story {
 public:
  explicit WordStory(const Job& job) : words_(parse(job.text)), verdicts_(words_.size()) {
    method(
        "Each of the {} words is read once. Part 1 counts vowels and compares each letter with the "
        "next. Part 2 compares it with the one after that, and remembers each pair one place late, "
        "so that a pair never matches the one that overlaps it.",
        length(words_));
    addChapter("The old rules", 1, length(words_));
    addChapter("The new rules", 2, length(words_));
    addTable("Words",
             "Line|Word|Vowels|Double|Forbidden|Nice in 1|Repeated pair|Sandwich|Nice in 2",
             length(words_));
    for (int i = 0; i < length(words_); ++i) {
      const Evidence evidence(words_[i]);
      verdicts_[i] = (evidence.isNice(1) ? 1 : 0) | (evidence.isNice(2) ? 2 : 0);
      if (evidence.isNice(2)) addKeyMoment(1, i)("A nice word");
      if (evidence.isNice(1) && i < kPage) poster.step = i;
    }
  }

  void draw(Moment at, Scene& scene) override {
    World& world = scene.world;
    const int part = at.chapter + 1;
    world.resize({56, std::min(length(words_), kRows) * 1.3 + 14.2});
    const int first = at.step / kPage * kPage;
    for (int i = first; i < std::min(first + kPage, length(words_)); ++i) {
      drawWord(i, i <= at.step ? part : 0, placeOf(i), 1, world);
    }
    world.outline(placeOf(at.step) - Place{0.15F, 0.15F}, {17.4F, 1.25F}, Paint::kFocus, 0.1F)
        .moving(1);
    drawWord(at.step, part, {2.4F, 5.6F}, 3, world);

    const Evidence found(words_[at.step]);
    scene.caption("Word {} is {}: ", at.step + 1, found.isNice(part) ? "nice" : "naughty");
    const auto aOrNo = [](int place) { return place < 0 ? "no" : "a"; };
    if (part == 1) {
      scene.caption("it has {} vowel{|s}, {} double letter and {} forbidden pair.", found.vowels,
                    aOrNo(found.doubled), aOrNo(found.forbidden));
      scene.legend(
          {{"Vowel", Paint::kFirst}, {"Double", Paint::kSecond}, {"Forbidden", Paint::kBad}});
    } else {
      scene.caption("it has {} repeated pair and {} sandwich such as xyx.", aOrNo(found.repeat),
                    aOrNo(found.sandwich));
      scene.legend({{"Repeated pair", Paint::kFirst}, {"Sandwich", Paint::kSecond}});
    }
    scene.legend({{"Nice", Paint::kGood}});
    int nice = 0;
    for (int i = 0; i <= at.step; ++i) nice += verdicts_[i] >> at.chapter & 1;
    scene.count("Read", at.step + 1);
    scene.countSecret("Nice", nice);
  }

  void fillRow(int /*table*/, int index, Row& row) override {
    const std::string_view word = words_[index];
    const Evidence found(word);
    const auto letters = [&](int place, int count) {
      return word.substr(std::max(place, 0), place < 0 ? 0 : count);
    };
    row.add(index + 1, word, found.vowels, letters(found.doubled, 2), letters(found.forbidden, 2),
            verdicts_[index] & 1, letters(found.repeat, 2), letters(found.sandwich, 3),
            verdicts_[index] >> 1);
    row.link(verdicts_[index] >> 1, index, placeOf(index) + Place{8, 0.5F});
  }

 private:
  static Place placeOf(int word) {
    const int column = word % kPage / kRows;
    return {column * 18 + 1.5, word % kRows * 1.3 + 13.5};
  }

  /// A word's first letters as judged in `part`, or unjudged for 0. Large ones get arcs.
  void drawWord(int index, int part, Place at, float size, World& world) const {
    const std::string_view word = words_[index];
    const Evidence found(word);
    const int shown = std::min(length(word), kUsualLength);
    const int earlier =
        found.repeat < 0 ? -1 : static_cast<int>(word.find(word.substr(found.repeat, 2)));
    for (int i = 0; i < shown; ++i) {
      const auto within = [i](int place, int count) {
        return place >= 0 && i >= place && i < place + count;
      };
      Paint paint = Paint::kFloor;
      if (part == 1) {
        if (kVowels.contains(word[i])) paint = Paint::kFirst;
        if (within(found.doubled, 2)) paint = Paint::kSecond;
        if (within(found.forbidden, 2)) paint = Paint::kBad;
      } else if (part == 2) {
        if (within(found.sandwich, 3)) paint = Paint::kSecond;
        if (within(found.repeat, 2) || within(earlier, 2)) paint = Paint::kFirst;
      }
      const bool isCut = i == kUsualLength - 1 && length(word) > shown;
      Mark& tile = world.box(at + Place{i, 0} * size, Place{0.93F, 0.95F} * size, paint, size / 6);
      tile.faded(size > 1 || (verdicts_[index] & part) != 0 ? 1 : 0.55F).about(0, index);
      tile.text(isCut ? "…" : "{}", word[i]);
    }
    if ((verdicts_[index] & part) != 0) {
      world.disc(at + Place{shown + 0.55, 0.48F} * size, size * 0.36F, Paint::kGood).text("✓");
    }
    if (size == 1) return;
    const auto arc = [&](int from, int to, float across, float down, Paint paint,
                         const char* name) {
      if (std::min(from, to) < 0 || std::max(from, to) >= shown) return;
      const Place start = at + Place{static_cast<float>(from) + across, down} * size;
      const Place end = start + Place{to - from, 0} * size;
      world.curve(start, end, paint, 0.22F);
      world.label({(start.x + end.x) / 2, down < 0 ? 3.8 - (to - from) * 0.24 : 11}, 1,
                  paint)(name);
    };
    if (part == 1) {
      arc(found.doubled, found.doubled + 1, 0.47F, -0.1F, Paint::kSecond, "double");
      arc(found.forbidden + 1, found.forbidden, 0.47F, 1.05F, Paint::kBad, "forbidden");
    } else {
      arc(earlier, found.repeat, 0.97F, -0.1F, Paint::kFirst, "repeated pair");
      arc(found.sandwich + 2, found.sandwich, 0.47F, 1.05F, Paint::kSecond, "sandwich");
    }
  }

  std::vector<std::string_view> words_;
  /// A bit for each part in which the word is nice.
  std::vector<int> verdicts_;
};

}  // namespace

std::unique_ptr<Story> tellStory(const Job& job) { return std::make_unique<WordStory>(job); }

}  // namespace puzzlescope::y2015::day05
