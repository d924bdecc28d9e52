#pragma once

#include <algorithm>

#include "pseudo_code.hpp"
#include "quine.hpp"
#include "story/replay.hpp"
#include "story/row.hpp"

namespace puzzlescope::y2024::day17 {

/// Part 1 as a debugger: a step for each instruction, and one for the end.
class RunPicture {
 public:
  explicit RunPicture(const Computer& computer)
      : program_(computer.program),
        run_(run(computer, kMostStepsTold)),
        replay_(computer.start, run_.steps, sizeof(State)) {
    for (const UInt128 value : computer.start.registers) {
      digits_ = std::max(digits_, octalDigits(value));
    }
    for (int step = 0, round = 0; step < run_.steps; ++step) {
      const int opcode = program_[stateAt(step).address];
      if (opcode == kJnz) round = step;
      if (opcode != kOut) continue;
      printSteps_.push_back(step);
      roundSteps_.push_back(round);
    }
  }

  int instructions() const { return run_.steps; }
  const std::vector<int>& printSteps() const { return printSteps_; }

  void draw(int step, Scene& scene) {
    World& world = scene.world;
    const State before = stateAt(step);
    listPseudoCode(program_, before.address, scene.addListing("Pseudo-code", Slot::kSide));
    State after = before;
    unsigned sources = 0;
    int target = -1;
    if (step < run_.steps) {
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
        firstPassing(length(printSteps_), [&](int index) { return printSteps_[index] > step; });
    drawOutputs(world, printed);
    scene.count("A", after.registers[kA]);
    scene.count("Digits printed", printed);
    scene.legend({{"Written", Paint::kFocus},
                  {"Read", Paint::kSecond},
                  {"Lowest digit of A", Paint::kFirst},
                  {"Output", Paint::kBest}});
  }

  void fillRow(int index, Row& row) {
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
  static constexpr int kProgramRows = 12;
  static constexpr int kPrintRows = 10;
  static constexpr float kDigitsRight = 28;

  static int octalDigits(UInt128 value) {
    int digits = 1;
    while ((value >>= 3) != 0) ++digits;
    return digits;
  }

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

  Program program_;
  Run run_;
  Replay<State> replay_;
  /// For each output: its step, and the step of the jump before it.
  std::vector<int> printSteps_;
  std::vector<int> roundSteps_;
  /// Octal digits in the widest register.
  int digits_ = 1;
};

}  // namespace puzzlescope::y2024::day17
