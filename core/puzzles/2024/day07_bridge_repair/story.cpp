#include "story/story.hpp"

#include <algorithm>

#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day07 {
namespace {

constexpr std::array kSigns{"+", "×", "||"};
constexpr std::array kOperatorPaints{Paint::kFirst, Paint::kSecond, Paint::kGood};
constexpr int kDeepestShown = 24;
constexpr int kNodesShown = 600;
constexpr Place kSize{32, 22};
constexpr float kTreeTop = 3.2F;
constexpr float kTreeHeight = 16.6F;
constexpr int kPlanks = 170;

class BridgeStory final : public Story {
 public:
  explicit BridgeStory(const Job& job) : job_(job), equations_(job.text) {
    int bestLook = 0;
    std::array<int, 3> counts{};
    for (int row = 0; row < equations_.size(); ++row) {
      int part = undoing_.search(equations_[row]);
      // Joins may be what made the search too wide.
      if (part == Undoing::kGaveUp && undoing_.search(equations_[row], 1) == 1) part = 1;
      parts_.push_back(part);
      ++counts[std::max(part, 0)];
      const int nodes = length(undoing_.nodes);
      const int look = part > 0 && nodes <= 45 && length(equations_[row].terms) <= 9 ? nodes : 0;
      if (look > bestLook) {
        bestLook = look;
        lesson_ = row;
      }
    }
    method(
        "Work back from the target. The last operator can be × only if the last term divides it, "
        "|| only if it ends in that term, and + only if it is no smaller, so most branches die at "
        "once. Of {} equation{|s}, + and × make {} true, and || makes {} more.",
        equations_.size(), counts[1], counts[2]);
    addChapter("Undo one equation", 0, std::min(length(equations_[lesson_].terms), kDeepestShown));
    addChapter("Add and multiply", 1, equations_.size());
    addChapter("Join as well", 2, equations_.size());
    addKeyMoment(2, lesson_)("A wide search");
    addTable("Equations", "Line|Target|Terms|True from part|Adds to part 1|Adds to part 2",
             equations_.size());
    poster = endOf(0);
  }

  void draw(Moment at, Scene& scene) override {
    const int row = at.chapter == 0 ? lesson_ : at.step;
    const Equation equation = equations_[row];
    const int found = examine(row, at.chapter == 1 ? 1 : 2);
    const bool growing = at.chapter == 0 && !isEnd(at);
    scene.world.resize(kSize);
    const int alive = drawTree(row, growing ? at.step : kDeepestShown - 1, !growing, scene.world);
    drawBridge(at, row, scene.world);

    if (growing) {
      scene.caption("{} value{|s} could be left here. Next, undo the {} in each way that fits.",
                    alive, equation.terms[length(equation.terms) - 1 - at.step]);
    } else if (found > 0) {
      scene.caption("Line {} is true, left to right: {} = ", row + 1, equation.target);
      writeTerms(equation, scene.caption);
      scene.caption(".");
    } else if (found == 0) {
      scene.caption("No branch ends at the first term, {}, so line {} cannot be made true.",
                    equation.terms[0], row + 1);
    } else {
      scene.caption("Line {} has too many branches to follow here.", row + 1);
    }
    scene.count("Line", row + 1);
    scene.count("Values tried", firstPassing(length(undoing_.nodes), [&](int i) {
                  return growing && undoing_.nodes[i].depth > at.step;
                }));
    if (at.chapter > 0) {
      Int128 sum = 0;
      for (int done = 0; done <= row; ++done) sum += worth(done, at.chapter);
      const Outcome& outcome = job_.outcome(at.chapter);
      if (isEnd(at)) scene.caption(outcome.isAnswer() ? " The total is {!}." : " {}", outcome.text);
      scene.countSecret("Sum of true targets", sum);
    }
    scene.legend({{"Undo +", Paint::kFirst},
                  {"Undo ×", Paint::kSecond},
                  {"Undo ||", Paint::kGood},
                  {"True path, or true line (on the bridge)", Paint::kBest},
                  {"Dead end", Paint::kMuted}});
  }

  void fillRow(int /*table*/, int index, Row& row) override {
    examine(index, std::max(parts_[index], 1));
    row.add(index + 1, equations_[index].target);
    writeTerms(equations_[index], row.cells);
    row.endCell();
    row.add(std::array{"unknown", "never", "1", "2"}[parts_[index] + 1], worth(index, 1),
            worth(index, 2));
    row.link(parts_[index] == 1 ? 1 : 2, index, plankPlace(index));
  }

 private:
  std::int64_t worth(int row, int part) const {
    return parts_[row] > 0 && parts_[row] <= part ? equations_[row].target : 0;
  }

  int examine(int row, int part) {
    undoing_.budget = Budget(200'000);
    return undoing_.search(equations_[row], part);
  }

  /// With the operators of the last search, where it found any.
  void writeTerms(Equation equation, std::string& out) const {
    append(out, "{}", equation.terms[0]);
    int node = undoing_.winner;
    for (int i = 1; i < length(equation.terms); ++i) {
      if (i == 40) return append(out, " …");
      append(out, " {} {}", node < 0 ? "?" : kSigns[undoing_.nodes[node].undone],
             equation.terms[i]);
      if (node >= 0) node = undoing_.nodes[node].parent;
    }
  }

  /// Gives the number of nodes at `lastDepth`.
  int drawTree(int row, int lastDepth, bool showsWinner, World& world) const {
    const std::vector<Undoing::Node>& nodes = undoing_.nodes;
    const std::span<const std::int64_t> terms = equations_[row].terms;
    const int columns = std::min(length(terms), kDeepestShown);
    int count = 0;
    while (count < std::min(length(nodes), kNodesShown) && nodes[count].depth < columns) ++count;
    // Each leaf has a lane, and a node stands amid the lanes of its leaves.
    std::vector<int> lanes(count);
    std::vector<int> firstLane(count);
    std::vector<int> used(count);
    std::vector<int> wins(nodes.size());
    for (int i = count - 1; i >= 0; --i) {
      lanes[i] = std::max(lanes[i], 1);
      if (i > 0) lanes[nodes[i].parent] += lanes[i];
    }
    for (int i = 1; i < count; ++i) {
      firstLane[i] = firstLane[nodes[i].parent] + used[nodes[i].parent];
      used[nodes[i].parent] += lanes[i];
    }
    for (int i = undoing_.winner; showsWinner && i >= 0; i = nodes[i].parent) wins[i] = 1;

    const float pitch = kSize.x / static_cast<float>(columns);
    const float lane = kTreeHeight / static_cast<float>(lanes[0]);
    const Place half{std::min(pitch * 0.39F, 2.4F), std::min(lane * 0.44F, 0.7F)};
    const auto across = [&](int depth) {
      return kSize.x - pitch * (static_cast<float>(depth) + 0.5F);
    };
    const auto placeOf = [&](int i) {
      return Place{across(nodes[i].depth),
                   kTreeTop + lane * static_cast<float>(firstLane[i] * 2 + lanes[i]) / 2};
    };
    for (int depth = 0; depth < columns; ++depth) {
      const float x = across(depth) - half.x;
      world.box({x - 0.1F, 0.4F}, {half.x * 2 + 0.2F, kTreeTop + kTreeHeight}, Paint::kFloor, 0.3F)
          .faded(0.6F);
      world.box({x, 0.5F}, {half.x * 2, 1.7F}, Paint::kWall, 0.25F)
          .about(kEquationTable, row)
          .text("{}", terms[length(terms) - 1 - depth]);
    }
    int alive = 0;
    for (int i = 0; i < count && nodes[i].depth <= lastDepth; ++i) {
      const Undoing::Node& node = nodes[i];
      const bool winning = wins[i] != 0;
      alive += node.depth == lastDepth ? 1 : 0;
      Paint paint = Paint::kWall;
      if (i > 0) {
        paint = kOperatorPaints[node.undone];
        const Place from = placeOf(node.parent) - Place{half.x, 0};
        world.line(from, placeOf(i) + Place{half.x, 0}, paint, winning ? 0.2F : 0.06F);
        if (winning) {
          world.disc({across(node.depth) + pitch / 2, 1.35F}, std::min(pitch * 0.17F, 0.6F), paint)
              .text("{}", kSigns[node.undone]);
        }
      }
      const bool dead = used[i] == 0 && node.depth < lastDepth;
      Mark& mark = world.box(placeOf(i) - half, half * 2,
                             winning ? Paint::kBest
                             : dead  ? Paint::kMuted
                                     : paint,
                             half.y);
      mark.faded(winning || i == 0 ? 1 : 0.34F).about(kEquationTable, row);
      mark.text(node.value == Undoing::kAnything ? "any" : "{}", node.value);
    }
    return alive;
  }

  float plankWidth() const {
    return kSize.x / static_cast<float>(std::min(equations_.size(), kPlanks));
  }

  Place plankPlace(int row) const {
    const float along = (static_cast<float>(row % kPlanks) + 0.5F) * plankWidth() / kSize.x;
    return {along * kSize.x, kSize.y - 1.3F + 3 * along * (1 - along)};
  }

  /// A plank a line, laid when the line is true.
  void drawBridge(Moment at, int current, World& world) const {
    const int first = current / kPlanks * kPlanks;
    const int reached = at.chapter == 0 ? 0 : current + 1;
    for (int row = first; row < std::min(first + kPlanks, equations_.size()); ++row) {
      const bool laid = parts_[row] > 0 && parts_[row] <= at.chapter - (row < reached ? 0 : 1);
      world
          .box(plankPlace(row) - Place{plankWidth() * 0.4F, 0.3F}, {plankWidth() * 0.8F, 0.6F},
               row == current ? Paint::kFocus
               : laid         ? Paint::kBest
                              : Paint::kFloor)
          .about(kEquationTable, row);
    }
  }

  const Job& job_;
  Equations equations_;
  Undoing undoing_;
  /// By row: what the search gave.
  std::vector<int> parts_;
  /// The equation that is undone term by term.
  int lesson_ = 0;
};

}  // namespace

std::unique_ptr<Story> tellStory(const Job& job) { return std::make_unique<BridgeStory>(job); }

}  // namespace puzzlescope::y2024::day07
