#include "story/story.hpp"

#include <algorithm>

#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day07 {
namespace {

constexpr int kMostColumns = 114;
constexpr int kMostBands = 3;
/// A band's rows: room for the arcs, the kind of gate, a gap, the bits, and a gap.
constexpr int kArcRows = 5;
constexpr int kFirstBitRow = kArcRows + 2;
constexpr int kBandRows = kFirstBitRow + kSignalBits + 1;
constexpr std::array kGateNames{"copy", "NOT", "AND", "OR", "LSHIFT", "RSHIFT"};

constexpr std::array kGatePaints{Paint::kMuted,  Paint::kInk,  Paint::kGood,
                                 Paint::kSecond, Paint::kItem, Paint::kItem};

/// A tapestry: each wire is a column of 16 bits, woven in the order that the wires settle.
class CircuitStory final : public Story {
 public:
  explicit CircuitStory(const Job& job)
      : job_(job),
        wiring_(parse(job.text)),
        wires_(wiring_.wires),
        listed_(listedWires(wires_)),
        read_(wiring_.find(job.settings.text(kReadWire))),
        column_(wires_.size(), -1),
        row_(wires_.size(), -1) {
    const Signals first(wires_);
    values_[0] = first.values;
    if (job.outcome(2).isAnswer()) {
      overridden_ = wiring_.find(job.settings.text(kOverriddenWire));
      std::vector<Wire> changed = wires_;
      overrideWire(changed[overridden_], first.values[read_]);
      values_[1] = Signals(changed).values;
    }
    for (int row = 0; row < length(listed_); ++row) row_[listed_[row]] = row;
    weave();
    columns_ = std::clamp(length(woven_), 1, kMostColumns);
    bands_ = std::clamp(ceilDiv(length(woven_), columns_), 1, kMostBands);
    pitch_ = std::clamp(64 / columns_, 1, 8);
    method(
        "A gate gives a signal only once its inputs have one, so the {} instructions are put in an "
        "order where each follows its inputs, and each wire is worked out once. Part 2 clears "
        "every wire, fixes one at the first answer, and does the same again.",
        length(listed_));
    addChapter("Settle the wires", 1, settled_ + 1);
    addChapter("Feed the signal back", 2, overridden_ < 0 ? 1 : settled_ + 1);
    if (overridden_ >= 0 && column_[overridden_] >= 0) {
      addKeyMoment(1, std::min(column_[overridden_], settled_))("The override");
    }
    addTable("Wires", "Wire|Instruction|Order|Part 1 signal!|Part 2 signal!", length(listed_));
    poster = endOf(1);
  }

  void draw(Moment at, Scene& scene) override {
    World& world = scene.world;
    const int first = pageStartAt(at);
    const int last = isEnd(at) ? length(woven_) - 1 : at.step;
    world.fillCells({columns_ * pitch_, bands_ * kBandRows}, Paint::kClear);
    for (int column = first; column < std::min(first + columns_ * bands_, length(woven_));
         ++column) {
      const int wire = woven_[column];
      const Point top = topOf(column);
      world.label(corner(top) + Place{width() * 0.5, 1.5}, pitch_ > 1 ? 1 : 0.6F)(
          "{}", wires_[wire].name);
      for (Point cell = top; cell.x < top.x + width(); ++cell.x) {
        world.paints[cell] = kGatePaints[wires_[wire].gate];
        for (int bit = 0; bit < kSignalBits; ++bit) {
          world.paints[cell + Point{0, kSignalBits + 1 - bit}] =
              column <= last ? paintOf(wire, bit, at.chapter) : Paint::kFloor;
        }
      }
      drawArcs(world, column, column <= last ? kGatePaints[wires_[wire].gate] : Paint::kMuted,
               0.09F);
    }
    int changed = 0;
    for (int column = 0; column <= last && isSecondRun(at.chapter); ++column) {
      changed += values_[0][woven_[column]] != values_[1][woven_[column]] ? 1 : 0;
    }
    scene.count("Wires settled", std::min(last + 1, settled_));
    scene.legend({{"AND", Paint::kGood},
                  {"OR", Paint::kSecond},
                  {"NOT", Paint::kInk},
                  {"Shift", Paint::kItem},
                  {"Bit is 1", Paint::kFirst}});
    if (isSecondRun(at.chapter)) {
      scene.count("Wires changed", changed);
      scene.legend({{"Now 1, was 0", Paint::kBest}, {"Now 0, was 1", Paint::kWall}});
    }
    if (settled_ < length(woven_)) scene.legend({{"No signal", Paint::kBad}});
    const int wire = isEnd(at) ? read_ : woven_[at.step];
    World& lens = scene.addWorld("This gate, bit by bit", Slot::kBelow);
    if (wire >= 0) drawGate(lens, wire, at.chapter);
    if (wire >= 0 && column_[wire] >= first && column_[wire] < first + columns_ * bands_) {
      const Place top = corner(topOf(column_[wire]));
      drawArcs(world, column_[wire], Paint::kFocus, 0.25F);
      world.outline(top, {width(), kSignalBits + 2}, Paint::kFocus, 0.2F).moving(1);
      world.focus = top;
    }
    const Outcome& outcome = job_.parts[at.chapter];
    if (isEnd(at) && outcome.isAnswer()) {
      scene.caption("The circuit has settled, and wire {} carries {!}.", wires_[read_].name,
                    outcome.text);
    } else if (isEnd(at)) {
      scene.caption("{}", outcome.text);
    } else if (at.chapter == 1 && wire == overridden_) {
      scene.caption("Wire {} ignores its instruction, and carries part 1's answer.",
                    wires_[wire].name);
    } else {
      scene.caption("{} has its inputs, and gives {!}.", wires_[wire].lineText(),
                    values_[at.chapter][wire]);
    }
  }

  void inspectCell(Moment at, Point cell, Inspection& inspection) override {
    const int column = pageStartAt(at) + cell.y / kBandRows * columns_ + cell.x / pitch_;
    if (column >= length(woven_)) return;
    inspection.table = 0;
    inspection.row = row_[woven_[column]];
  }

  void fillRow(int /*table*/, int index, Row& row) override {
    const int wire = listed_[index];
    row.add(wires_[wire].name, wires_[wire].lineText(), column_[wire] + 1);
    for (const std::vector<int>& values : values_) {
      const int value = values.empty() ? kNoSignal : values[wire];
      row.write(value == kNoSignal ? "\t" : "{}\t", value);
    }
    row.link(0, std::min(column_[wire], settled_), centre(topOf(column_[wire])));
  }

 private:
  /// Orders the wires by their distance from a number, which keeps a wire near its inputs. Those
  /// with no signal go last.
  void weave() {
    const std::vector<int> waves = findWaves(wires_);
    const auto waveOf = [&](int row) { return static_cast<unsigned>(waves[listed_[row]]); };
    for (const int row : orderBy(length(listed_), waveOf)) {
      settled_ += waves[listed_[row]] >= 0 ? 1 : 0;
      column_[listed_[row]] = length(woven_);
      woven_.push_back(listed_[row]);
    }
  }

  int width() const { return std::max(pitch_ - 1, 1); }
  bool isSecondRun(int chapter) const { return chapter == 1 && overridden_ >= 0; }
  int pageStartAt(Moment at) const {
    const int column = isEnd(at) ? length(woven_) - 1 : at.step;
    return column - column % (columns_ * bands_);
  }
  Point topOf(int column) const {
    return {column % columns_ * pitch_, column / columns_ % bands_ * kBandRows + kArcRows};
  }

  Paint paintOf(int wire, int bit, int chapter) const {
    const int value = values_[isSecondRun(chapter) ? 1 : 0][wire];
    if (value == kNoSignal) return Paint::kBad;
    constexpr std::array kByNowAndBefore{Paint::kFloor, Paint::kWall, Paint::kBest, Paint::kFirst};
    return kByNowAndBefore[(value >> bit & 1) * 2 + (values_[0][wire] >> bit & 1)];
  }

  void drawArcs(World& world, int column, Paint paint, float thickness) const {
    for (const int input : wires_[woven_[column]].inputs) {
      const int from = column_[input];
      if (from < 0 || from / columns_ != column / columns_) continue;
      const Place half{width() * 0.5, 0};
      world.curve(corner(topOf(from)) + half, corner(topOf(column)) + half, paint, thickness);
    }
  }

  void drawGate(World& world, int wire, int chapter) const {
    world.resize({30, 3.6});
    const Wire& gate = wires_[wire];
    const bool hasInputs = gate.inputs[0] >= 0 && !(chapter == 1 && wire == overridden_);
    for (int line = hasInputs ? (gate.gate >= kAnd ? 0 : 1) : 2; line < 3; ++line) {
      const int shown = line < 2 ? gate.inputs[line] : wire;
      const int value = values_[isSecondRun(chapter) ? 1 : 0][shown];
      const float top = static_cast<float>(line) * 1.1F + (line == 2 ? 0.3F : 0);
      world.label({8.5, top + 0.5F}, 0.8F, Paint::kInk, Align::kEnd)(
          "{} {}", line == 1 ? kGateNames[gate.gate] : (line == 0 ? "" : "->"), wires_[shown].name);
      for (int bit = 0; bit < kSignalBits; ++bit) {
        Mark& cell = world.box({24 - bit, top}, {0.9, 1}, paintOf(shown, bit, chapter), 0.15F);
        if (value >= 0) cell.text("{!}", value >> bit & 1);
      }

      if (value >= 0) world.label({29, top + 0.5F}, 0.8F, Paint::kInk, Align::kEnd)("{!}", value);
    }
  }

  const Job& job_;
  Wiring wiring_;
  const std::vector<Wire>& wires_;
  std::vector<int> listed_;
  int read_;
  /// -1 when part 2 has no answer.
  int overridden_ = -1;
  std::array<std::vector<int>, 2> values_;
  std::vector<int> woven_;
  /// By wire, or -1 for one with no instruction.
  std::vector<int> column_;
  std::vector<int> row_;
  int settled_ = 0;
  int columns_;
  int bands_;
  /// Cells from one wire to the next.
  int pitch_;
};

}  // namespace

std::unique_ptr<Story> tellStory(const Job& job) { return std::make_unique<CircuitStory>(job); }

}  // namespace puzzlescope::y2015::day07
