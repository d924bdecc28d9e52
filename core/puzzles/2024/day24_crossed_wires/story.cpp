#include "story/story.hpp"

#include <algorithm>

#include "layout.hpp"
#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "repair.hpp"

namespace puzzlescope::y2024::day24 {
namespace {

constexpr Paint kHigh = Paint::kBest;
constexpr Paint kLow = Paint::kVisited;
constexpr Paint kWaiting = Paint::kWall;

constexpr std::array kGateNames{"AND", "OR", "XOR", "0", "1"};
constexpr std::array kRoleNames{"half sum", "half carry", "sum", "passed carry", "carry"};

class WiresStory final : public Story {
 public:
  explicit WiresStory(const Job& job)
      : job_(job),
        device_(parse(job.text)),
        listed_(device_.wiring.wires),
        repair_(job.outcome(2).kind == Outcome::kUndecided ? Repair{}
                                                           : findRepair(device_, job.settings)),
        width_(length(repair_.bits)),
        listedValues_(simulate(listed_)),
        layout_(device_, repair_),
        row_(listed_.size(), -1) {
    for (int row = 0; row < length(device_.gates); ++row) row_[device_.gates[row]] = row;
    method("A gate fires once both its inputs have values, so the {} gates settle in {} waves. ",
           length(device_.gates), layout_.waves() - 1);
    method(
        "In a ripple-carry adder every bit has the same five gates. Only outputs are swapped, so "
        "a gate's inputs still tell its job, and the wire that it should drive follows.");
    addChapter("Let the signals ripple", 1, layout_.waves() + 1);
    addChapter("Uncross the wires", 2, width_ + length(repair_.swapBits) + 1);
    for (int swap = 0; swap < length(repair_.swapBits); ++swap) {
      addKeyMoment(kRepairChapter, stepOfSwap(swap))("Crossed wires at bit {!}",
                                                     repair_.swapBits[swap]);
    }
    addTable("Gates", "Output|Gate|Input 1|Input 2|Wave|Value!", length(device_.gates));
    addTable("The repaired adder", "Bit|Half sum!|Half carry!|Sum!|Passed carry!|Carry!|Swapped!",
             width_);
    poster =
        repair_.swapBits.empty() ? endOf(kSignalChapter) : Moment{kRepairChapter, stepOfSwap(0)};
  }

  void draw(Moment at, Scene& scene) override {
    at_ = at;
    const bool repairing = at.chapter == kRepairChapter;
    swapsDone_ = 0;
    while (repairing && swapsDone_ < length(repair_.swapBits) && stepOfSwap(swapsDone_) < at.step) {
      ++swapsDone_;
    }
    rewire();
    const int bit = std::min(repairing ? at.step - swapsDone_ : at.step / 2, width_ - 1);
    if (width_ > 0) {
      drawTiles(scene.world, bit - bit % kBitsPerPage, std::min(width_, kBitsPerPage),
                layout_.pageColumns(), bit);
      drawTiles(scene.addWorld("Close up", Slot::kSide), std::max(std::min(bit, width_ - 2), 0),
                std::min(width_, 2), 1, bit);
      drawSum(scene);
    } else {
      const int wave = repairing ? layout_.waves() : at.step;
      scene.world.resize(layout_.showWaves(wave));
      drawCircuit(scene.world);
    }
    scene.legend({{"Carries 1", kHigh}, {"Carries 0", kLow}});
    if (repairing) {
      describeRepair(bit, scene);
    } else {
      describeWave(scene);
    }
    if (!isEnd(at)) return;
    const Outcome& outcome = job_.parts[at.chapter];
    const char* const pattern = repairing ? "Every bit is now a full adder. The swapped wires: {!}."
                                          : "Every z wire has settled. Together they read {!}.";
    scene.caption(outcome.isAnswer() ? pattern : "{}", outcome.text);
  }

  void fillRow(int table, int index, Row& row) override {
    if (table == kGateTable) {
      const int wire = device_.gates[index];
      const Wire& gate = listed_[wire];
      row.add(gate.name, kGateNames[gate.gate], nameOf(gate.inputs[0]), nameOf(gate.inputs[1]));
      row.write(layout_.waveOf(wire) < 0 ? "\t\t" : "{}\t{}\t", layout_.waveOf(wire),
                listedValues_[wire]);
      row.link(kSignalChapter, layout_.waveOf(wire) < 0 ? layout_.waves() : layout_.waveOf(wire));
      if (width_ > 0 && width_ <= kBitsPerPage)
        row.place = layout_.placeOnFullPage(layout_.spotOf(wire));
      return;
    }
    row.add(index);
    for (const int gate : repair_.bits[index])
      row.add(gate < 0 ? "" : nameOf(repair_.rightOutputOf(gate)));
    int step = index;
    for (int swap = 0; swap < length(repair_.swapBits); ++swap) {
      if (repair_.swapBits[swap] < index) ++step;
      if (repair_.swapBits[swap] == index) writeSwap("{} and {}. ", swap, row.cells);
    }
    row.endCell();
    row.link(kRepairChapter, step,
             layout_.placeOnFullPage(index % kBitsPerPage * kSpotCount + kPassedCarry));
  }

 private:
  std::string_view nameOf(int wire) const { return listed_[wire].name; }
  int stepOfSwap(int swap) const { return repair_.swapBits[swap] + swap; }

  /// The gate that drives a wire in this scene, and equally the wire that a gate drives.
  int sourceOf(int wire) const {
    return repair_.indexOf(wire) < 2 * swapsDone_ ? repair_.rightOutputOf(wire) : wire;
  }

  void writeSwap(const char* pattern, int swap, std::string& text) const {
    const int* const pair = &repair_.swapped[static_cast<std::size_t>(swap) * 2];
    append(text, pattern, nameOf(pair[0]), nameOf(pair[1]));
  }

  void rewire() {
    values_ = listedValues_;
    if (swapsDone_ == 0) return;
    std::vector<Wire> wires = listed_;
    for (int index = 0; index < 2 * swapsDone_; ++index) {
      wires[repair_.swapped[index]] = listed_[repair_.swapped[index ^ 1]];
    }
    values_ = simulate(wires);
  }

  Paint paintOf(int wire) const {
    if (values_[wire] == kNoSignal) return isEnd(at_) ? Paint::kBad : kWaiting;
    if (at_.chapter == kSignalChapter && layout_.waveOf(wire) > at_.step) return kWaiting;
    return values_[wire] == 1 ? kHigh : kLow;
  }

  /// Beside a crossed wire, any name gives one of the swapped ones away.
  const char* namePattern() const { return at_.chapter == kRepairChapter ? "{!}" : "{}"; }

  void drawWire(World& world, int wire, Place to, int id) const {
    if (!layout_.isVisible(sourceOf(wire))) return;
    const int index = at_.chapter == kRepairChapter ? repair_.indexOf(wire) : -1;
    const Place from = layout_.placeOf(sourceOf(wire));
    if (index < 0) {
      world.line(from, to, paintOf(wire), paintOf(wire) == kHigh ? 0.13F : 0.06F);
    } else {
      world.line(from, to, index < 2 * swapsDone_ ? Paint::kGood : Paint::kBad, 0.26F).moving(id);
    }
  }

  void drawGate(World& world, int gate) const {
    const Place at = layout_.placeOf(gate);
    const int wire = sourceOf(gate);
    const bool repairing = at_.chapter == kRepairChapter;
    if (row_[gate] < 0) {
      world.box(at - Place{0.7, 0.35}, {1.4, 0.7}, paintOf(wire), 0.35F)
          .text(namePattern(), nameOf(wire));
      return;
    }
    if (!repairing && layout_.waveOf(gate) == at_.step) world.ring(at, 1.0F, Paint::kFocus);
    world.box(at - Place{0.7, 0.42}, {1.4, 0.84}, paintOf(wire), 0.16F)
        .about(kGateTable, row_[gate])
        .text("{}", kGateNames[listed_[gate].gate]);
    world.label(at + Place{0.1, 0.66}, 0.34F, Paint::kInk, Align::kStart)(namePattern(),
                                                                          nameOf(wire));
  }

  void drawCircuit(World& world) const {
    for (const int gate : device_.gates) {
      if (!layout_.isVisible(gate)) continue;
      for (const int side : {0, 1}) {
        drawWire(world, listed_[gate].inputs[side], layout_.placeOf(gate), gate * 3 + side + 1);
      }
    }
    for (int bit = layout_.first(); bit <= width_ && width_ > 0; ++bit) {
      // The last carry's lamp shares the last tile.
      const int tile = std::min(bit, width_ - 1);
      if (!layout_.isOnPage(tile)) break;
      const int wire = device_.buses[kZ][bit];
      Place at = layout_.placeOnTile(tile, kZSpot);
      if (bit == width_) at.x = layout_.placeOf(repair_.bits[tile][kCarry]).x;
      drawWire(world, wire, at, wire * 3 + 3);
      world.disc(at, 0.6F, paintOf(wire)).text(namePattern(), nameOf(wire));
    }
    for (int gate = 0; gate < length(listed_); ++gate) {
      if (layout_.isVisible(gate)) drawGate(world, gate);
    }
  }

  void drawTiles(World& world, int first, int tiles, int columns, int current) {
    world.resize(layout_.showTiles(first, tiles, columns));
    for (int bit = first; bit < std::min(first + tiles, width_); ++bit) {
      const Place middle = layout_.placeOnTile(bit, kPassedCarry);
      const Place topLeft{
          static_cast<float>(static_cast<int>(middle.x / kTile.x)) * kTile.x + 0.15F,
          middle.y - 3.75F};
      const Place size = kTile - Place{0.3, 0.3};
      world.box(topLeft, size, Paint::kFloor, 0.4F).about(kBitTable, bit);
      if (at_.chapter != kRepairChapter) continue;
      for (int swap = 0; swap < length(repair_.swapBits); ++swap) {
        if (repair_.swapBits[swap] != bit) continue;
        world.box(topLeft, size, swap < swapsDone_ ? Paint::kGood : Paint::kBad, 0.4F).faded(0.16F);
      }
      if (bit != current || isEnd(at_)) continue;
      world.outline(topLeft, size, Paint::kFocus, 0.14F);
      world.focus = middle;
    }
    drawCircuit(world);
  }

  /// Long addition, highest bit first, against what the z wires carry.
  void drawSum(Scene& scene) const {
    World& world = scene.addWorld("The sum, checked", Slot::kBelow);
    const int page = std::min(width_, kBitsPerPage);
    world.resize({page + 5, 4});
    int carry = 0;
    int wrong = 0;
    for (int bit = 0; bit <= width_; ++bit) {
      std::array<int, 4> digits{};
      for (const int bus : {kX, kY}) {
        digits[bus] = bit < width_ ? std::max(values_[device_.buses[bus][bit]], 0) : 0;
      }
      carry = carry / 2 + digits[kX] + digits[kY];
      digits[2] = carry % 2;
      const int z = device_.buses[kZ][bit];
      const bool isWrong = paintOf(z) != kWaiting && values_[z] != digits[2];
      wrong += isWrong ? 1 : 0;
      for (int line = 0; line < 4 && bit <= page; ++line) {
        const Paint paint = digits[line] == 1 ? kHigh : kLow;
        Mark& mark = world.box({page + 4 - bit, line}, {0.86, 0.86},
                               line < 3 ? paint : (isWrong ? Paint::kBad : paintOf(z)), 0.15F);
        const int digit = line < 3 ? digits[line] : values_[z];
        if (mark.paint != kWaiting && digit != kNoSignal) mark.text("{!}", digit);
      }
    }
    for (int line = 0; line < 4; ++line) {
      world.label({3.5, line + 0.43}, 0.8F, Paint::kInk,
                  Align::kEnd)(std::array{"x", "y", "x + y", "z"}[line]);
    }
    scene.count("Wrong z bits", wrong);
  }

  void describeWave(Scene& scene) const {
    int firing = 0;
    int settled = 0;
    for (int wire = 0; wire < length(listed_); ++wire) {
      const int wave = layout_.waveOf(wire);
      firing += wave == at_.step ? 1 : 0;
      settled += wave > 0 && wave <= at_.step ? 1 : 0;
    }
    if (!isEnd(at_)) {
      scene.caption(at_.step == 0
                        ? "{} wire{ starts|s start} with a value."
                        : "{} gate{ has|s have} both inputs now, and fire{s|} in wave {}.",
                    firing, at_.step);
    }
    scene.count("Gates fired", settled);
    scene.legend({{"Waiting", kWaiting}, {"Firing", Paint::kFocus}, {"Wrong", Paint::kBad}});
  }

  void describeRepair(int bit, Scene& scene) const {
    scene.count("Swaps made", swapsDone_);
    scene.legend({{"Crossed", Paint::kBad}, {"Repaired", Paint::kGood}});
    if (isEnd(at_)) return;
    if (swapsDone_ < length(repair_.swapBits) && stepOfSwap(swapsDone_) == at_.step) {
      const int gate = repair_.swapped[static_cast<std::size_t>(swapsDone_) * 2];
      scene.caption("At bit {!}, the {} gate that makes a {} ", bit, kGateNames[listed_[gate].gate],
                    kRoleNames[layout_.spotOf(gate) % kSpotCount]);
      writeSwap("drives {!} but should drive {!}. Swap them.", swapsDone_, scene.caption);
    } else {
      scene.caption(bit == 0 ? "Bit {!} is a sound half adder: XOR gives the sum, AND the carry."
                             : "Bit {!} is a sound full adder: two XORs give the sum, and two ANDs "
                               "and an OR the carry.",
                    bit);
    }
  }

  const Job& job_;
  Device device_;
  const std::vector<Wire>& listed_;
  Repair repair_;
  /// 0 when the circuit is no adder.
  int width_;
  std::vector<int> listedValues_;
  Layout layout_;
  /// By wire: its row of the table, or -1.
  std::vector<int> row_;

  // The scene being drawn.
  Moment at_;
  int swapsDone_ = 0;
  std::vector<int> values_;
};

}  // namespace

std::unique_ptr<Story> tellStory(const Job& job) { return std::make_unique<WiresStory>(job); }

}  // namespace puzzlescope::y2024::day24
