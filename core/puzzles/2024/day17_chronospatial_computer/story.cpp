#include "story/story.hpp"

#include <algorithm>
#include <bit>

#include "pseudo_code.hpp"
#include "puzzle/job.hpp"
#include "search_tree.hpp"
#include "story/replay.hpp"

namespace puzzlescope::y2024::day17 {
namespace {

constexpr int kProgramRows = 12;
constexpr int kPrintRows = 10;
constexpr float kDigitsRight = 28;
constexpr float kTreeWidth = 29;

int octalDigits(UInt128 value) {
  int digits = 1;
  while ((value >>= 3) != 0) ++digits;
  return digits;
}

class ComputerStory final : public Story {
 public:
  explicit ComputerStory(const Job& job)
      : job_(job),
        computer_(parse(job.text)),
        program_(computer_.program),
        run_(run(computer_, kMostStepsTold)),
        replay_(computer_.start, run_.steps, sizeof(State)),
        tree_(computer_),
        budget_(kStoryBudget),
        judge_(computer_, budget_) {
    for (const UInt128 value : computer_.start.registers) {
      digits_ = std::max(digits_, octalDigits(value));
    }
    addChapter("Run the program", 1, run_.steps + 1);
    addChapter("Build A digit by digit", 2, length(tree_.nodes) + 1);
    for (int step = 0, round = 0; step < run_.steps; ++step) {
      const int opcode = program_[stateAt(step).address];
      if (opcode == kJnz) round = step;
      if (opcode != kOut) continue;
      printSteps_.push_back(step);
      roundSteps_.push_back(round);
      addKeyMoment(kRunChapter, step)("Output {}", length(printSteps_));
    }
    for (int node = 0; node < length(tree_.nodes); ++node) {
      if (isDeadEnd(node)) addKeyMoment(kSearchChapter, node)("Dead end");
    }
    method("The run takes {} instructions here. ", run_.steps);
    method(judge_.isUsual
               ? "Each round prints one digit and drops the lowest octal digit of A, so the last "
                 "output depends on A's top digit alone. "
               : "This program is not the usual loop, so it is run on a partly known A, until an "
                 "output is sure to be wrong. ");
    method(
        "Choosing A's digits from the top, smallest first, tries {} candidates, of which {} fit.",
        tree_.tried, length(tree_.nodes));
    addTable("Instruction trace",
             "Address|Instruction|Meaning|Operand value|A after|B after|C after|Output!",
             run_.steps);
    addTable("Candidates for each digit", "Digit number|Digit!|A so far!|In octal!|Next digits!",
             length(tree_.nodes));
    poster = endOf(tree_.endsInQuine ? kSearchChapter : kRunChapter);
  }

  void draw(Moment at, Scene& scene) override {
    scene.world.resize({32, 23});
    Listing& code = scene.addListing("Pseudo-code", Slot::kSide);
    if (at.chapter == kRunChapter) {
      listPseudoCode(program_, stateAt(at.step).address, code);
      drawRun(at, scene);
    } else {
      listPseudoCode(program_, -1, code);
      drawSearch(at, scene);
    }
    if (!isEnd(at)) return;
    const Outcome& outcome = job_.parts[at.chapter];
    const char* const pattern = at.chapter == kRunChapter
                                    ? "The program halts, having printed {!}."
                                    : "The lowest A that makes the program print itself is {!}.";
    scene.caption(outcome.isAnswer() ? pattern : "{}", outcome.text);
  }

  void fillRow(int table, int index, Row& row) override {
    if (table == kCandidateTable) {
      const SearchTree::Node& node = tree_.nodes[index];
      const UInt128 prefix = node.candidate.prefix();
      row.write("{}\t{}\t{}\t{o}\t", node.depth + 1, prefix & 7, prefix, prefix);
      const unsigned fitting = fittingAfter(node.candidate);
      for (int digit = 0; digit < 8; ++digit) {
        if ((fitting >> digit & 1) != 0) row.write(&" {}"[row.cells.back() == '\t'], digit);
      }
      row.endCell();
      row.link(kSearchChapter, index, placeOf(index));
      return;
    }
    State state = stateAt(index);
    const int address = state.address;
    Text meaning;
    writeStatement(program_, address, meaning);
    row.write("{}\t{} {}\t{}\t{}\t", address, mnemonic(program_[address]), program_[address + 1],
              meaning, operandValue(state));
    const int digit = advance(program_, state);
    for (const UInt128& value : state.registers) row.add(value);
    row.write(digit == kSilent ? "\t" : "{}\t", digit);
    row.link(kRunChapter, index);
  }

 private:
  [[gnu::noinline]] State stateAt(int step) {
    return replay_.at(step, [this](State& state, int) { advance(program_, state); });
  }

  UInt128 operandValue(const State& state) const {
    const int operand = program_[state.address + 1];
    return takesCombo(program_[state.address]) ? state.combo(operand) : operand;
  }

  /// Octal digits in boxes, the lowest at the right. Those below `lit` take the paint.
  void drawDigits(World& world, UInt128 value, float top, float height, Paint paint, int lit,
                  int id, int row) const {
    const float pitch = std::min(1.5F, 14.0F / static_cast<float>(digits_));
    float left = kDigitsRight;
    const int digits = octalDigits(value);
    for (int place = 0; place < digits; ++place, value >>= 3) {
      left -= pitch;
      world.box({left, top}, {pitch * 0.9F, height}, place < lit ? paint : Paint::kFloor, 0.12F)
          .moving(id == 0 ? 0 : id + digits - place)
          .about(row < 0 ? -1 : kTraceTable, row)
          .text("{}", static_cast<int>(value & 7));
    }
  }

  void drawProgram(World& world, int current) const {
    const int first = std::max(current - 2 * (kProgramRows - 1), current % 2);
    const auto topOf = [&](int address) {
      return 1.8F + static_cast<float>(address - first) * 0.88F;
    };
    world.label({1.5, 0.9}, 0.65F, Paint::kMuted, Align::kStart)("PROGRAM");
    const int end = std::min(program_.size(), first + 2 * kProgramRows);
    for (int address = first; address < end; address += 2) {
      const float top = topOf(address);
      world.box({1.5, top}, {11.5, 1.5}, Paint::kFloor, 0.2F);
      const int operand = address + 1 < program_.size() ? program_[address + 1] : 0;
      world.label({1.9, top + 0.7F}, 0.7F, Paint::kMuted, Align::kStart)(
          "{} {}", mnemonic(program_[address]), operand);
      writeStatement(program_, address,
                     world.label({5.6, top + 0.7F}, 0.8F, Paint::kInk, Align::kStart));
      if (program_[address] != kJnz || operand < first || operand >= end) continue;
      const Paint paint = address == current ? Paint::kFocus : Paint::kMuted;
      const Place from{0.5, top + 0.7F};
      const Place to{0.5, topOf(operand) + 0.7F};
      world.line(from + Place{1, 0}, from, paint, 0.08F);
      world.line(from, to, paint, 0.08F);
      world.arrow(to, to + Place{0.95, 0}, paint, 0.08F);
    }
    if (current < end)
      world.outline({1.5, topOf(current)}, {11.5, 1.5}, Paint::kFocus, 0.12F).moving(1);
  }

  /// A staircase: A at each of the latest outputs, beside the digit printed.
  void drawOutputs(World& world, int printed) {
    world.label({kDigitsRight, 7.6}, 0.65F, Paint::kMuted, Align::kEnd)("A AS EACH ROUND STARTS");
    const int first = std::max(printed - kPrintRows, 0);
    for (int index = first; index < printed; ++index) {
      const int step = printSteps_[index];
      const float top = 8.3F + static_cast<float>(index - first) * 1.45F;
      drawDigits(world, stateAt(roundSteps_[index]).registers[kA], top, 1.3F, Paint::kFirst, 1, 0,
                 step);
      world.arrow({28.1, top + 0.65F}, {29.5, top + 0.65F}, Paint::kMuted, 0.06F);
      world.box({29.8, top}, {1.6, 1.3}, Paint::kBest, 0.65F)
          .about(kTraceTable, step)
          .text("{!}", run_.output[static_cast<std::size_t>(index) * 2]);
    }
  }

  void drawRun(Moment at, Scene& scene) {
    World& world = scene.world;
    const State before = stateAt(at.step);
    State after = before;
    unsigned sources = 0;
    int target = -1;
    if (!isEnd(at)) {
      const int opcode = program_[before.address];
      const int digit = advance(program_, after);
      sources = sourcesOf(opcode, program_[before.address + 1]);
      target = targetOf(opcode);
      writeStatement(program_, before.address, scene.caption);
      if (target >= 0) {
        scene.caption(" changes {} from {} to {}, which is {o} in octal.", "ABC"[target],
                      before.registers[target], after.registers[target], after.registers[target]);
      } else if (opcode == kOut) {
        scene.caption(" prints {!}, the last octal digit of its operand.", digit);
      } else {
        scene.caption(" goes on at address {}, since A is {}.", after.address, after.registers[kA]);
      }
    }
    drawProgram(world, before.address);
    world.label({kDigitsRight, 0.9}, 0.65F, Paint::kMuted, Align::kEnd)("REGISTERS, IN OCTAL");
    for (int index = 0; index < 3; ++index) {
      const float top = 1.8F + static_cast<float>(index) * 1.6F;
      const bool used = index == target || (sources >> index & 1) != 0;
      drawDigits(world, after.registers[index], top, 1.4F,
                 index == target ? Paint::kFocus : Paint::kSecond, used ? kMostDigits : 0,
                 100 * (index + 1), -1);
      world.label({29.2, top + 0.7F}, 1)("{}", "ABC"[index]);
    }
    const int printed =
        firstPassing(length(printSteps_), [&](int index) { return printSteps_[index] > at.step; });
    drawOutputs(world, printed);
    scene.count("A", after.registers[kA]);
    scene.count("Digits printed", printed);
    scene.legend({{"Written", Paint::kFocus},
                  {"Read", Paint::kSecond},
                  {"Lowest digit of A", Paint::kFirst},
                  {"Output", Paint::kBest}});
  }

  bool isDeadEnd(int node) const {
    return node + 1 < length(tree_.nodes) ? tree_.nodes[node + 1].parent != node
                                          : !job_.outcome(2).isAnswer();
  }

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
  Place placeOf(int node) const {
    return placeAt(tree_.nodes[node].depth, static_cast<float>(digitOf(node)));
  }

  /// The eight digits that could follow a node, or lead for -1, each with what it prints.
  /// Gives how many fit.
  int drawChoices(World& world, int node) {
    const Candidate candidate =
        node < 0 ? Candidate{0, tree_.mostDigits, 0} : tree_.nodes[node].candidate;
    const unsigned fitting = fittingAfter(candidate);
    for (int digit = 0; digit < 8 && candidate.open > 0; ++digit) {
      Mark& mark =
          world.disc(placeAt(node < 0 ? 0 : tree_.nodes[node].depth + 1, static_cast<float>(digit)),
                     radius(), (fitting >> digit & 1) != 0 ? Paint::kGood : Paint::kFloor);
      const UInt128 prefix = node < 0 ? 0 : candidate.prefix();
      if (judge_.isUsual) mark.text("{}", judge_.printedFor(prefix * 8 + digit));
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

  /// A combination lock: a dial of eight digits for each place of A.
  void drawSearch(Moment at, Scene& scene) {
    World& world = scene.world;
    const int last = std::min(at.step, length(tree_.nodes) - 1);
    const int tip = isEnd(at) && !tree_.endsInQuine ? -1 : last;
    const int fixed = tip < 0 ? 0 : tree_.nodes[tip].depth + 1;
    const Place plate{radius() * 1.2F, 0.75};
    world.label({17, 0.7}, 0.75F, Paint::kMuted)(
        judge_.isUsual ? "TOP: THE PROGRAM, BACKWARDS. DISCS: WHAT A DIGIT PRINTS"
                       : "THE DIGITS OF A");
    for (int digit = 0; digit < 8; ++digit) {
      world.label({1.4, placeAt(0, static_cast<float>(digit)).y}, 0.8F, Paint::kMuted)("{!}",
                                                                                       digit);
    }
    for (int depth = 0; depth < tree_.mostDigits; ++depth) {
      world.outline(placeAt(depth, -0.15F) - plate, plate * 2 + Place{0, 15.3}, Paint::kWall,
                    0.05F);
      if (!judge_.isUsual) continue;
      world
          .box(placeAt(depth, -1.15F) - plate, plate * 2,
               depth < fixed ? Paint::kGood : Paint::kWall, 0.2F)
          .text("{}", wantedAt(depth));
    }
    if (!tree_.nodes.empty() && tree_.mostDigits < kMostDigits) drawChoices(world, -1);
    int fitting = 0;
    for (int node = tip; node >= 0; node = tree_.nodes[node].parent) {
      const int choices = drawChoices(world, node);
      if (node == tip) fitting = choices;
      world.box(placeAt(tree_.nodes[node].depth, 8.2F) - plate, plate * 2, Paint::kBest, 0.2F)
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
    if (isEnd(at)) return;
    scene.caption("A starts with the octal digits {!o}. ", tree_.nodes[tip].candidate.prefix());
    if (tree_.nodes[tip].candidate.open == 0) {
      scene.caption("That is all {} of them.", fixed);
      return;
    }
    if (judge_.isUsual) scene.caption("The next must print {}. ", wantedAt(fixed));
    scene.caption(fitting == 0 ? "None of the eight fits, so the search backs up."
                               : "{} of the eight fit{s|}{|, and the smallest goes first}.",
                  fitting);
  }

  const Job& job_;
  Computer computer_;
  Program program_;
  Run run_;
  Replay<State> replay_;
  SearchTree tree_;
  Budget budget_;
  QuineJudge judge_;
  /// For each output: its step, and the step of the jump before it.
  std::vector<int> printSteps_;
  std::vector<int> roundSteps_;
  /// Octal digits in the widest register.
  int digits_ = 1;
};

}  // namespace

std::unique_ptr<Story> tellStory(const Job& job) { return std::make_unique<ComputerStory>(job); }

}  // namespace puzzlescope::y2024::day17
