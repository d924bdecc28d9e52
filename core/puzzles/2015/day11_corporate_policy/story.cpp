#include "story/story.hpp"

#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day11 {
namespace {

/// A row for each place and a column for each letter, so that a pair is an upright line and a
/// straight is a diagonal.
constexpr Place kKey{1, 2.1F};

Place keyAt(int place, char letter) {
  return {3 + kKey.x * static_cast<float>(letter - 'a'), 1 + kKey.y * static_cast<float>(place)};
}

/// Each part has the chapter and the table of its number, with a step and a row an attempt.
class PasswordStory final : public Story {
 public:
  explicit PasswordStory(const Job& job) : job_(job) {
    const std::string_view input = parse(job.text);
    for (int part = 0; part < 2; ++part) {
      const bool follows = part == 1 && job.outcome(1).isAnswer();
      old_[part] = follows ? job.outcome(1).text : input;
      nextPassword(old_[part], Flaw::kNone, &attempts_[part]);
      const char* const title = part == 0 ? "The next password" : "The one after";
      addChapter(title, part + 1, length(attempts_[part]));
      addTable(title, "Letters so far!|Pairs|Straight|Places left|Verdict",
               length(attempts_[part]));
      int leftmost = kLongest;
      for (int step = 0; step < length(attempts_[part]); ++step) {
        if (attempts_[part][step].place >= leftmost) continue;
        leftmost = attempts_[part][step].place;
        addKeyMoment(part, step)("Letter {} turns", leftmost + 1);
      }
    }
    method(
        "Letters are chosen from the left, in order. A new letter completes a pair or adds to a "
        "straight, never both, so a start that lacks more than the places left is skipped with "
        "every password that shares it. From {} that takes {} tries, then {} more.",
        input, length(attempts_[0]), length(attempts_[1]));
    poster = endOf(0);
  }

  void draw(Moment at, Scene& scene) override {
    World& world = scene.world;
    const std::string_view old = old_[at.chapter];
    const std::vector<Attempt>& attempts = attempts_[at.chapter];
    world.resize(keyAt(length(old), 'z') + Place{1, -1.1F});
    // The latest attempt at each place and letter that still shares the present start, plus 1.
    std::array<std::array<int, 26>, kLongest> tried{};
    const int taken = std::min(at.step + 1, length(attempts));
    for (int step = 0; step < taken; ++step) {
      tried[attempts[step].place][attempts[step].letter - 'a'] = step + 1;
      for (int later = attempts[step].place + 1; later < length(old); ++later) tried[later] = {};
    }
    for (int place = 0; place < length(old); ++place) {
      for (char letter = 'a'; letter <= 'z'; ++letter) {
        const int step = tried[place][letter - 'a'] - 1;
        const Paint paint = isBanned(letter) ? Paint::kBad
                            : step < 0       ? Paint::kFloor
                                             : Paint::kVisited;
        Mark& key =
            world.box(keyAt(place, letter) - Place{0.46F, 0.6F}, {0.92F, 1.2F}, paint, 0.18F);
        key.faded(isBanned(letter) ? 0.3F : 1).text("{}", letter);
        if (step >= 0) key.about(at.chapter, step);
      }
      if (place > 0)
        world.line(keyAt(place - 1, old[place - 1]), keyAt(place, old[place]), Paint::kMuted,
                   0.05F);
      world.ring(keyAt(place, old[place]), 0.52F, Paint::kMuted);
    }
    const std::string word = wordAt(at.chapter, taken - 1);
    const Progress progress = drawWord(word, world);
    if (taken > 0)
      tell(attempts[at.step], word, progress, length(old) - length(word), scene.caption);
    if (isEnd(at) && !job_.parts[at.chapter].isAnswer())
      scene.caption("{}", job_.parts[at.chapter].text);
    scene.count("Tries", taken);
    scene.count("Pairs", progress.pairs);
    scene.count("Straight", progress.straight);
    scene.legend({{"Pair", Paint::kSecond},
                  {"Straight", Paint::kBest},
                  {"Ruled out", Paint::kVisited},
                  {"Banned", Paint::kBad},
                  {"Old password", Paint::kMuted}});
  }

  void fillRow(int table, int index, Row& row) override {
    static constexpr std::array kVerdicts{"kept", "banned letter", "too few places left"};
    const Attempt& attempt = attempts_[table][index];
    const std::string word = wordAt(table, index);
    Progress progress;
    for (const char letter : word) progress = progress.after(letter);
    row.link(table, index, keyAt(attempt.place, attempt.letter));
    row.add(word, progress.pairs, progress.straight, length(old_[table]) - length(word),
            kVerdicts[attempt.verdict]);
  }

 private:
  /// The letters up to the one that an attempt tries, or the old password before any.
  std::string wordAt(int part, int step) const {
    std::string word(old_[part]);
    for (int i = 0; i <= step; ++i) word[attempts_[part][i].place] = attempts_[part][i].letter;
    if (step >= 0) word.erase(attempts_[part][step].place + 1);
    return word;
  }

  static Progress drawWord(std::string_view word, World& world) {
    Progress progress;
    for (int place = 0; place < length(word); ++place) {
      const Progress before = progress;
      progress = progress.after(word[place]);
      if (place == 0) continue;
      const Place here = keyAt(place, word[place]);
      world.line(keyAt(place - 1, word[place - 1]), here,
                 progress.endsInPair ? Paint::kSecond : Paint::kFirst,
                 progress.endsInPair ? 0.7F : 0.12F);
      if (progress.straight == 3 && before.straight == 2) {
        world.line(keyAt(place - 2, word[place - 2]), here, Paint::kBest, 0.7F);
      }
    }
    for (int place = 0; place < length(word); ++place) {
      const Place at = keyAt(place, word[place]);
      world.disc(at, 0.56F, isBanned(word[place]) ? Paint::kBad : Paint::kFirst)
          .moving(place + 1)
          .text("{!}", word[place]);
      world.label({1, at.y}, 1.3F)("{!}", word[place]);
    }
    return progress;
  }

  static void tell(const Attempt& attempt, std::string_view word, const Progress& progress,
                   int left, Text& caption) {
    if (attempt.verdict == Attempt::kBanned) {
      caption("{!} ends in a banned letter, so every password that starts so is skipped. ", word);
    } else if (attempt.verdict == Attempt::kKept && left == 0) {
      caption("{!} has two different pairs, a straight and no banned letter.", word);
    } else {
      caption("{!} needs at least {} more letter{|s} and has room for {}, so it is {}. ", word,
              progress.lacking(), left, attempt.verdict == Attempt::kKept ? "kept" : "skipped");
    }
  }

  const Job& job_;
  std::array<std::string_view, 2> old_;
  std::array<std::vector<Attempt>, 2> attempts_;
};

}  // namespace

std::unique_ptr<Story> tellStory(const Job& job) { return std::make_unique<PasswordStory>(job); }

}  // namespace puzzlescope::y2015::day11
