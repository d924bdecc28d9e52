#include "story/story.hpp"

#include <algorithm>
#include <cmath>

#include "math/lists.hpp"
#include "replacements.hpp"

namespace puzzlescope::y2015::day19 {
namespace {

constexpr Place kMiddle{62, 62};
constexpr float kRing = 50;
/// Past this many letters, the picture shows an even selection.
constexpr int kMostBeads = 700;

/// Past this many letters, steps are told without their tree, which would take too much memory.
constexpr int kLargestTree = 1'000'000;

class MoleculeStory final : public Story {
 public:
  explicit MoleculeStory(const Job& job)
      : job_(job),
        machine_(parse(job.text)),
        size_(length(machine_.molecule)),
        stride_(ceilDiv(size_, kMostBeads)),
        bead_(
            std::min(3.1F * kRing * static_cast<float>(stride_) / static_cast<float>(size_), 5.0F)),
        replacements_(listReplacements(machine_)),
        derivation_(derive(machine_)) {
    int different = 0;
    for (const Replacement& replacement : replacements_) {
      different_.push_back(different += replacement.twin < 0 ? 1 : 0);
    }
    if (size_ <= kLargestTree) growTree();
    static constexpr std::array kMethods{
        "Every rule adds exactly one atom, if Rn and Ar count 0 and Y counts -1, so all ways "
        "from e are equally long. Undoing rules from the right end finds one.",
        "Part 2 fills a chart of the fewest steps from each atom to each stretch of the molecule.",
        "Not every rule replaces one whole atom, so part 2 searches back from the molecule, "
        "breadth first."};
    const bool isListed = !replacements_.empty() || job.outcome(1).text == "0";
    method(isListed ? "The rules fit the molecule in {} way{|s}."
                    : "The replacements are too many to list.",
           length(replacements_));
    method(
        " Two give the same molecule only when one change can slide onto the other, so none has to "
        "be built. {}",
        kMethods[derivation_.method]);
    addChapter("One replacement", 1, length(replacements_));
    addChapter("Back to e", 2, length(derivation_.undone));
    addTable("Replacements", "Offset|From|To|Same as row|Different so far!", length(replacements_),
             RowOrder::kAny);
    addTable("Rules undone", "Step!|Offset|From|Back to", length(derivation_.undone));
    if (derivation_.kind == Outcome::kAnswer) addKeyMoment(1, endOf(1).step)("Only e is left");
    poster = endOf(derivation_.undone.empty() ? 0 : 1);
  }

  void draw(Moment at, Scene& scene) override {
    World& world = scene.world;
    world.resize(kMiddle * 2);
    const int rule = at.chapter == 0 ? drawReplacements(at.step, scene) : drawTree(at.step, scene);
    for (int letter = 0; letter < size_; letter += stride_) {
      if (letter + stride_ < size_)
        world.line(placeOf(letter), placeOf(letter + stride_), Paint::kMuted, 0.6F);
      world.disc(placeOf(letter), std::max(bead_, 0.75F), atomPaint(letter))
          .text("{}", machine_.molecule[letter]);
    }
    scene.legend({{"Atoms", Paint::kCategories}});
    if (isEnd(at)) {
      const Outcome& outcome = job_.parts[at.chapter];
      scene.caption(!outcome.isAnswer() ? "{}"
                    : at.chapter == 0   ? "Different molecules in all: {!}."
                                        : "Only e is left. Steps in all: {!}.",
                    outcome.text);
    }
    Listing& rules = scene.addListing("Rules", Slot::kSide);
    const int first = std::max(rule, 0) / 50 * 50;
    for (int index = first; index < std::min(first + 50, length(machine_.rules)); ++index)
      tellRule(index, rules.add());
    rules.current = rule - first;
  }

  void fillRow(int table, int index, Row& row) override {
    const Step step = table == kStepTable ? derivation_.undone[index] : replacements_[index];
    const auto [from, to] = machine_.rules[step.rule];
    if (table == kStepTable) {
      row.link(1, index, forks_.empty() ? kMiddle : placeOf(size_ + index));
      row.add(index + 1, step.at, to.substr(0, 200), from.substr(0, 200));
      return;
    }
    const int twin = replacements_[index].twin;
    row.link(0, index, placeOf(step.at));
    row.add(step.at, from.substr(0, 200), to.substr(0, 200));
    row.write(twin < 0 ? "\t" : "{}\t", twin + 1);
    row.add(different_[index]);
  }

 private:
  /// An undone step: the letters that it covers, and where its branches end in `branches_`.
  struct Fork {
    int start, end, branchesEnd;
  };

  /// Each letter of the shrinking molecule belongs to a node: a letter of the input, or a fork,
  /// numbered after those. They lie in two stacks, which meet where the last step was undone.
  void growTree() {
    std::vector<int> before(size_), after;
    for (int letter = 0; letter < size_; ++letter) before[letter] = letter;
    for (const Step step : derivation_.undone) {
      const auto [from, to] = machine_.rules[step.rule];
      while (length(before) != step.at) {
        const bool goesLeft = length(before) > step.at;
        (goesLeft ? after : before).push_back((goesLeft ? before : after).back());
        (goesLeft ? before : after).pop_back();
      }
      Fork fork{spanOf(after.back()).start, 0, 0};
      for (int letter = 0; letter < length(to); ++letter, after.pop_back()) {
        fork.end = std::max(fork.end, spanOf(after.back()).end);
        if (letter == 0 || to[letter] < 'a') branches_.push_back(after.back());
      }
      fork.branchesEnd = length(branches_);
      for (int letter = 0; letter < length(from); ++letter) after.push_back(size_ + length(forks_));
      forks_.push_back(fork);
    }
  }

  Fork spanOf(int node) const {
    return node < size_ ? Fork{node, node + 1, 0} : forks_[node - size_];
  }
  Place around(int start, int end, float radius) const {
    // A gap at the top parts the two ends.
    return onCircle(kMiddle, radius,
                    0.01F + 0.49F * static_cast<float>(start + end) / static_cast<float>(size_));
  }
  /// The more of the molecule that a fork covers, the nearer the middle it lies.
  Place placeOf(int node) const {
    const Fork span = spanOf(node);
    const float share =
        node < size_ ? 0 : static_cast<float>(span.end - span.start) / static_cast<float>(size_);
    return around(span.start, span.end, kRing * (1 - std::sqrt(share)));
  }
  Paint atomPaint(int letter) const {
    const char* const atom =
        &machine_.molecule[letter > 0 && machine_.molecule[letter] >= 'a' ? letter - 1 : letter];
    return category(atom[0] * 7 + (atom[1] >= 'a' ? atom[1] : 0));
  }
  void tellRule(int rule, Text& text) const {
    text("{} => {}", machine_.rules[rule].from.substr(0, 30),
         machine_.rules[rule].to.substr(0, 30));
  }

  /// Gives the present rule, or -1.
  int drawReplacements(int now, Scene& scene) const {
    World& world = scene.world;
    scene.legend(
        {{"A new molecule", Paint::kFirst}, {"A repeat, tied to the first", Paint::kSecond}});
    scene.count("Replacements shown", std::min(now + 1, length(replacements_)));
    if (replacements_.empty()) return -1;
    scene.countSecret("Different molecules", different_[now]);
    const float radius = std::clamp(bead_, 0.5F, 1.5F);
    int height = 0;
    for (int index = 0; index <= now; ++index) {
      const Replacement& made = replacements_[index];
      height = index > 0 && replacements_[index - 1].at == made.at ? height + 1 : 0;
      const float distance = kRing + bead_ + radius * static_cast<float>(2 * height + 2);
      if (made.at % stride_ != 0 || distance > kMiddle.x - radius) continue;
      const Place place = around(made.at, made.at + 1, distance);
      world.disc(place, radius * 0.9F, made.twin < 0 ? Paint::kFirst : Paint::kSecond)
          .about(kReplacementTable, index);
      if (made.twin < 0) continue;
      const int earlier = replacements_[made.twin].at;
      const Place inside =
          around(earlier, made.at + 1,
                 kRing - bead_ - 3 - static_cast<float>(std::min(made.at - earlier, 14)));
      world.curve(placeOf(earlier), inside, Paint::kSecond, 0.15F);
      world.curve(inside, placeOf(made.at), Paint::kSecond, 0.15F);
    }
    const Replacement& made = replacements_[now];
    const Paint paint = made.twin < 0 ? Paint::kFirst : Paint::kSecond;
    world.ring(placeOf(made.at), bead_ + 1, Paint::kFocus).moving(1);
    const auto [from, to] = machine_.rules[made.rule];
    const int shown = std::min(made.at, 6);
    for (int line = 0; line < 2; ++line) {
      const std::string_view middle = (line == 0 ? from : to).substr(0, 12);
      const Place at = kMiddle + Place{-10, line * 9 - 4.5};
      const float width = 2.4F * static_cast<float>(middle.size());
      world.label(at - Place{1, 0}, 4, Paint::kMuted, Align::kEnd)(
          "{}", machine_.molecule.substr(made.at - shown, shown));
      world.box(at - Place{0.5, 3}, {width + 2, 6}, line == 0 ? Paint::kFloor : paint, 1)
          .text("{}", middle);
      world.label(at + Place{width + 2, 0}, 4, Paint::kMuted, Align::kStart)(
          "{}", machine_.molecule.substr(made.at + from.size(), 6));
    }
    tellRule(made.rule, scene.caption);
    scene.caption(" at offset {}", made.at);
    scene.caption(
        made.twin < 0 ? " gives a new molecule. " : " gives the same molecule as replacement {}. ",
        made.twin + 1);
    return made.rule;
  }

  int drawTree(int now, Scene& scene) const {
    World& world = scene.world;
    scene.legend({{"Rules undone, first to last", Paint::kHeat}, {"This step", Paint::kFocus}});
    scene.countSecret("Steps", derivation_.undone.empty() ? 0 : now + 1);
    if (derivation_.undone.empty()) return -1;
    // In a long molecule, forks show in an even selection unless they are the latest.
    const int thinning = now / 1500 + 1;
    for (int index = now % thinning; index <= now && !forks_.empty(); index += thinning) {
      const Place place = placeOf(size_ + index);
      const std::string_view from = machine_.rules[derivation_.undone[index].rule].from;
      const Paint paint = index == now ? Paint::kFocus : heat(index, length(forks_));
      const float share =
          static_cast<float>(forks_[index].end - forks_[index].start) / static_cast<float>(size_);
      const float weight = std::max(0.5F + 1.3F * std::sqrt(share), bead_ * 0.7F);
      for (int branch = index == 0 ? 0 : forks_[index - 1].branchesEnd;
           branch < forks_[index].branchesEnd; ++branch) {
        world.line(place, placeOf(branches_[branch]), paint, weight * 0.25F);
      }
      world.disc(place, weight, paint).about(kStepTable, index).text("{}", from.substr(0, 9));
    }
    const Step step = derivation_.undone[now];
    scene.caption("Undo ");
    tellRule(step.rule, scene.caption);
    scene.caption(" at offset {}. ", step.at);
    return step.rule;
  }

  const Job& job_;
  Machine machine_;
  int size_;
  int stride_;
  float bead_;
  std::vector<Replacement> replacements_;
  std::vector<int> different_;
  Derivation derivation_;
  std::vector<Fork> forks_;
  std::vector<int> branches_;
};

}  // namespace

std::unique_ptr<Story> tellStory(const Job& job) { return std::make_unique<MoleculeStory>(job); }

}  // namespace puzzlescope::y2015::day19
