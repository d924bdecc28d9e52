#include "story/story.hpp"

#include <algorithm>

#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day12 {
namespace {

constexpr Place kMiddle{50, 50};
constexpr int kMostDrawn = 5000;
constexpr std::array kKindNames{"array", "object", "number", "\"red\"", "key \"red\""};

/// The document as a tree that grows out from its root, read clockwise from the top.
/// Chapter 0 has a step for each node, and chapter 1 for each red object not inside another.
class DocumentStory final : public Story {
 public:
  explicit DocumentStory(const Job& job)
      : job_(job),
        sums_(addUp(job.text, &nodes_)),
        size_(length(nodes_)),
        cutBy_(nodes_.size(), -1),
        last_(nodes_.size()) {
    int numbers = 0;
    for (int index = 0; index < size_; ++index) {
      const Node& node = nodes_[index];
      depth_ = std::max(depth_, node.depth);
      numbers += node.kind == Node::kNumber ? 1 : 0;
      if (node.parent >= 0) cutBy_[index] = cutBy_[node.parent];
      if (cutBy_[index] >= 0 || !node.isRedObject()) continue;
      cutBy_[index] = length(cuts_);
      cuts_.push_back(index);
    }
    for (int index = size_ - 1; index >= 0; --index) {
      last_[index] = std::max(last_[index], index);
      const int parent = nodes_[index].parent;
      if (parent >= 0) last_[parent] = std::max(last_[parent], last_[index]);
    }
    method(
        "One pass adds the {} numbers, nested up to {} deep. Each object remembers the sum at its "
        "opening brace, and if one of its own values is \"red\" it puts that sum back when it "
        "closes. {} object{ takes its|s take their} whole branch away like that.",
        numbers, depth_, length(cuts_));
    addChapter("Add every number", 1, size_ + 1);
    addChapter("Prune the red objects", 2, length(cuts_) + 1);
    for (int cut = 0; cut < length(cuts_); ++cut) {
      if ((last_[cuts_[cut]] - cuts_[cut]) * 40 > size_) addKeyMoment(1, cut)("A large branch");
    }
    addTable("Numbers and containers", "Offset|Depth|Kind|Sum!|In part 2", size_);
    addTable("Red objects", "Offset|Depth|Sum removed!|Starts with", length(cuts_));
    poster = endOf(1);
  }

  void draw(Moment at, Scene& scene) override {
    World& world = scene.world;
    world.resize({100, 100});
    drawTree(world, at);
    std::int64_t sum = at.chapter == 0 ? 0 : sums_.all;
    for (int step = 0; step <= at.step && step < chapters[at.chapter].steps - 1; ++step) {
      if (at.chapter == 1) sum -= nodes_[cuts_[step]].sum;
      if (at.chapter == 0 && !nodes_[step].isContainer()) sum += nodes_[step].sum;
    }
    scene.legend({{"Positive", Paint::kFirst},
                  {"Negative", Paint::kSecond},
                  {"Object", Paint::kInk},
                  {"\"red\" and what it prunes", Paint::kBad}});
    if (isEnd(at)) {
      const Outcome& outcome = job_.parts[at.chapter];
      const char* const pattern = at.chapter == 0 ? "All the numbers add up to {!}."
                                                  : "The numbers that are left add up to {!}.";
      scene.caption(outcome.isAnswer() ? pattern : "{}", outcome.text);
      scene.countSecret("Sum", outcome.shown());
      return;
    }
    scene.countSecret("Sum", sums_.written(sum));
    const int index = at.chapter == 0 ? at.step : cuts_[at.step];
    const Node& node = nodes_[index];
    if (at.chapter == 1) {
      scene.caption("This object has a \"red\" value, so it goes, and takes {!} with it.",
                    sums_.written(node.sum));
    } else {
      const char* const pattern = node.kind == Node::kNumber ? "The {} at depth {} adds {}."
                                  : node.isContainer()       ? "An {} opens at depth {}."
                                                             : "A {} at depth {} adds nothing.";
      scene.caption(pattern, kKindNames[node.kind], node.depth, sums_.written(node.sum));
    }
    int hops = 0;
    for (int on = index; nodes_[on].parent >= 0 && hops++ < kMostDrawn; on = nodes_[on].parent) {
      world.line(placeOf(nodes_[on].parent), placeOf(on), Paint::kFocus, 0.4F);
    }
    world.focus = placeOf(index);
    world.ring(placeOf(index), size_ > 40 ? 2 : 4.4F, Paint::kFocus).moving(1);
    world.tag(placeOf(index), Paint::kFocus)("{}", excerptOf(node));
  }

  void fillRow(int table, int index, Row& row) override {
    const int shown = table == 0 ? index : cuts_[index];
    const Node& node = nodes_[shown];
    row.add(node.begin, node.depth);
    if (table == 0) {
      row.add(kKindNames[node.kind], sums_.written(node.sum),
              cutBy_[index] < 0 ? "kept" : "ignored");
    } else {
      row.add(sums_.written(node.sum), excerptOf(node));
    }
    row.link(table, index, placeOf(shown));
  }

 private:
  /// The text from a node on, kept to one line of ASCII.
  std::string excerptOf(const Node& node) const {
    std::string excerpt;
    for (int at = node.begin; at < length(job_.text) && length(excerpt) < 28; ++at) {
      const char symbol = job_.text[at];
      if (node.isContainer() ? at == node.end : symbol == ',' || (symbol | 0x20) == '}') break;
      if (symbol > ' ' && symbol <= '~') excerpt += symbol;
    }
    return excerpt;
  }

  /// A node stands midway round the share of the circle that its branch takes.
  [[gnu::noinline]] Place placeOf(int index) const {
    const float out = static_cast<float>(nodes_[index].depth) / static_cast<float>(depth_);
    return onCircle(kMiddle, 46 * out * (1.6F - 0.6F * out),
                    static_cast<float>(index + last_[index]) / static_cast<float>(2 * size_));
  }

  void drawTree(World& world, Moment at) const {
    const float radius = std::clamp(40.0F / static_cast<float>(size_), 0.26F, 3.4F);
    const int stride = size_ > kMostDrawn ? size_ / 800 : 1;
    for (const bool links : {true, false}) {
      for (int index = size_ - 1; index >= 0; --index) {
        // Of a large document, only the branches that hold every so-manyth node are drawn.
        if (index % stride != 0 && index / stride == last_[index] / stride) continue;
        const Node& node = nodes_[index];
        if (size_ > kMostDrawn && node.depth > 12) continue;
        const bool isCut = at.chapter == 1 && cutBy_[index] >= 0 && cutBy_[index] <= at.step;
        const bool isRead = at.chapter == 1 || index <= at.step;
        const float opacity = isCut ? 0.4F : (isRead ? 1 : 0.2F);
        if (links) {
          if (node.parent < 0) continue;
          world
              .line(placeOf(node.parent), placeOf(index), isCut ? Paint::kBad : Paint::kMuted,
                    node.isContainer() ? 0.16F : 0.03F + radius / 20)
              .faded(opacity * 0.8F);
          continue;
        }
        const Paint paint =
            std::array{Paint::kMuted, Paint::kInk, node.sum < 0 ? Paint::kSecond : Paint::kFirst,
                       Paint::kBad, Paint::kMuted}[node.kind];
        const bool isCause = isCut && cuts_[cutBy_[index]] == index;
        Mark& mark = world.disc(placeOf(index), isCause ? radius + 0.4F : radius,
                                isCut ? Paint::kBad : paint);
        mark.faded(isCause ? 1 : opacity).about(0, index);
        if (size_ > 200) continue;
        mark.text(std::array{"[]", "{{}", "{}", "red", "red:"}[node.kind], sums_.written(node.sum));
      }
    }
  }

  const Job& job_;
  std::vector<Node> nodes_;
  Sums sums_;
  int size_;
  int depth_ = 1;
  /// The red objects that are not inside another.
  std::vector<int> cuts_;
  /// By node: the cut that removes it or -1, and the last node of its branch.
  std::vector<int> cutBy_;
  std::vector<int> last_;
};

}  // namespace

std::unique_ptr<Story> tellStory(const Job& job) { return std::make_unique<DocumentStory>(job); }

}  // namespace puzzlescope::y2015::day12
