#pragma once

#include <algorithm>
#include <bit>

#include "math/random.hpp"
#include "pseudo_code.hpp"
#include "search_tree.hpp"
#include "story/row.hpp"

namespace puzzlescope::y2024::day17 {

/// Part 2 as a combination lock, with a dial of eight digits for each place of A: a step for each
/// node of the search, and one for the end.
class SearchPicture {
 public:
  SearchPicture(const Computer& computer, bool hasAnswer)
      : program_(computer.program),
        hasAnswer_(hasAnswer),
        tree_(computer),
        budget_(kStoryBudget),
        judge_(computer, budget_) {}

  const SearchTree& tree() const { return tree_; }
  bool isUsual() const { return judge_.isUsual; }

  bool isDeadEnd(int node) const {
    return node + 1 < length(tree_.nodes) ? tree_.nodes[node + 1].parent != node : !hasAnswer_;
  }

  void draw(int step, Scene& scene) {
    listPseudoCode(program_, -1, scene.addListing("Pseudo-code", Slot::kSide));
    const bool isEnd = step == length(tree_.nodes);
    World& world = scene.world;
    const int last = std::min(step, length(tree_.nodes) - 1);
    const int tip = isEnd && !tree_.endsInQuine ? -1 : last;
    const int fixed = tip < 0 ? 0 : tree_.nodes[tip].depth + 1;
    drawDials(world, fixed);
    if (!tree_.nodes.empty() && tree_.mostDigits < kMostDigits) drawChoices(world, -1, false);
    int fitting = 0;
    for (int node = tip; node >= 0; node = tree_.nodes[node].parent) {
      const int choices = drawChoices(world, node, node == tip);
      if (node == tip) fitting = choices;
      world.box(placeAt(tree_.nodes[node].depth, 8.2F) - plate(), plate() * 2, Paint::kBest, 0.2F)
          .text("{!}", digitOf(node));
    }
    world.label({1.4, placeAt(0, 8.2F).y}, 1)("A");
    drawTree(world, last, tip);
    scene.count("Digits chosen", fixed);
    scene.count("Dead ends", last < 0 ? 0 : tree_.nodes[last].deadEnds + (isDeadEnd(last) ? 1 : 0));
    scene.legend({{"Chosen", Paint::kBest},
                  {"Prints what it must", Paint::kGood},
                  {"Given up", Paint::kVisited},
                  {"Dead end", Paint::kBad}});
    if (!isEnd) describe(tip, fitting, scene.caption);
  }

  void fillRow(int index, Row& row) {
    const SearchTree::Node& node = tree_.nodes[index];
    const UInt128 prefix = node.candidate.prefix();
    row.write("{}\t{}\t{}\t{o}\t", node.depth + 1, prefix & 7, prefix, prefix);
    const unsigned fitting = fittingAfter(node.candidate);
    for (int digit = 0; digit < 8; ++digit) {
      if ((fitting >> digit & 1) != 0) row.write(&" {}"[row.cells.back() == '\t'], digit);
    }
    row.endCell();
    row.link(kSearchChapter, index, placeOf(index));
  }

 private:
  static constexpr float kTreeWidth = 29;

  /// A bit for each digit that can come next.
  unsigned fittingAfter(const Candidate& candidate) {
    budget_ = Budget(kStoryBudget / 50);
    unsigned fitting = 0;
    for (unsigned digit = 0; digit < 8 && candidate.open > 0; ++digit) {
      const int open = candidate.open - 1;
      const Candidate next{candidate.a | UInt128{digit} << (3 * open), open, 0};
      if (next.a != 0 && judge_(next) != Verdict::kWrong) fitting |= 1U << digit;
    }
    return fitting;
  }

  float columnPitch() const { return kTreeWidth / static_cast<float>(tree_.mostDigits); }
  float radius() const { return std::min(columnPitch() * 0.38F, 0.9F); }
  [[gnu::noinline]] Place placeAt(int depth, float row) const {
    return {2.5F + (static_cast<float>(depth) + 0.5F) * columnPitch(), 4.6F + row * 2.1F};
  }
  int digitOf(int node) const { return static_cast<int>(tree_.nodes[node].candidate.prefix() & 7); }
  /// Each dial is turned by its own amount, so that the path does not spell out the answer.
  Place placeOnDial(int depth, int digit) const {
    const auto turn = static_cast<int>(Random(tree_.tried * kMostDigits + depth).next() % 8);
    return placeAt(depth, static_cast<float>((digit + turn) % 8));
  }
  Place placeOf(int node) const { return placeOnDial(tree_.nodes[node].depth, digitOf(node)); }
  Place plate() const { return {radius() * 1.2F, 0.75}; }

  /// The eight digits that could follow a node, or lead for -1, each with what it prints.
  /// Gives how many fit.
  int drawChoices(World& world, int node, bool isNumbered) {
    const Candidate candidate =
        node < 0 ? Candidate{0, tree_.mostDigits, 0} : tree_.nodes[node].candidate;
    const unsigned fitting = fittingAfter(candidate);
    for (int digit = 0; digit < 8 && candidate.open > 0; ++digit) {
      const Place at = placeOnDial(node < 0 ? 0 : tree_.nodes[node].depth + 1, digit);
      if (isNumbered)
        world.label(at + Place{radius() + 0.4F, 0}, 0.6F, Paint::kInk, Align::kStart)("{!}", digit);
      Mark& mark =
          world.disc(at, radius(), (fitting >> digit & 1) != 0 ? Paint::kGood : Paint::kFloor);
      const UInt128 prefix = node < 0 ? 0 : candidate.prefix();
      if (judge_.isUsual) mark.text("{}", printedByRound(program_, prefix * 8 + digit));
    }
    return std::popcount(fitting);
  }

  /// Every branch so far, the one to the tip on top.
  void drawTree(World& world, int last, int tip) const {
    for (const int layer : {0, 1, 2, 3}) {
      for (int node = last, onPath = tip; node >= 0; --node) {
        const int parent = tree_.nodes[node].parent;
        const bool isChosen = node == onPath;
        if (isChosen) onPath = parent;
        if (isChosen != (layer >= 2)) continue;
        const Paint paint = isChosen ? Paint::kBest : Paint::kVisited;
        if (layer % 2 == 1) {
          Mark& mark =
              world.disc(placeOf(node), radius() * (isChosen || isDeadEnd(node) ? 1 : 0.7F),
                         isDeadEnd(node) ? Paint::kBad : paint);
          mark.about(kCandidateTable, node);
          if (judge_.isUsual) mark.text("{}", wantedAt(tree_.nodes[node].depth));
        } else if (parent >= 0) {
          world.line(placeOf(parent), placeOf(node), paint, isChosen ? 0.24F : 0.14F);
        }
      }
    }
    if (tip >= 0) world.ring(placeOf(tip), radius() * 1.3F, Paint::kFocus).moving(2);
  }

  int wantedAt(int depth) const { return program_[program_.size() - 1 - depth]; }

  /// The frame of each dial, under the digit that it must print.
  void drawDials(World& world, int fixed) const {
    world.label({17, 0.7}, 0.75F, Paint::kMuted)(
        judge_.isUsual ? "TOP: THE PROGRAM, BACKWARDS. DISCS: WHAT A DIGIT PRINTS"
                       : "THE DIGITS OF A");
    for (int depth = 0; depth < tree_.mostDigits; ++depth) {
      world.outline(placeAt(depth, -0.15F) - plate(), plate() * 2 + Place{0, 15.3}, Paint::kWall,
                    0.05F);
      if (!judge_.isUsual) continue;
      world
          .box(placeAt(depth, -1.15F) - plate(), plate() * 2,
               depth < fixed ? Paint::kGood : Paint::kWall, 0.2F)
          .text("{}", wantedAt(depth));
    }
  }

  void describe(int tip, int fitting, Text& caption) const {
    const int fixed = tree_.nodes[tip].depth + 1;
    caption("A starts with the octal digits {!o}. ", tree_.nodes[tip].candidate.prefix());
    if (tree_.nodes[tip].candidate.open == 0) {
      caption("That is all {} of them.", fixed);
      return;
    }
    if (judge_.isUsual) caption("The next must print {}. ", wantedAt(fixed));
    caption(fitting == 0 ? "None of the eight fits, so the search backs up."
                         : "{} of the eight fit{s|}{|, and the smallest goes first}.",
            fitting);
  }

  Program program_;
  bool hasAnswer_;
  SearchTree tree_;
  Budget budget_;
  QuineJudge judge_;
};

}  // namespace puzzlescope::y2024::day17
