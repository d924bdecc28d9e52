#include "story/story.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day23 {
namespace {

constexpr int kLinesShown = 56;
constexpr int kMostColumns = 420;
constexpr float kStripTop = 9;
constexpr float kGround = 86;
constexpr float kSkyHeight = 66;

int bitWidth(UInt128 value) {
  int bits = 0;
  for (; value != 0; value >>= 1) ++bits;
  return bits;
}

/// The program as a strip with its jumps, above a skyline: every value of a, in binary.
/// A chapter and a table for each part.
class LockStory final : public Story {
 public:
  explicit LockStory(const Job& job) : job_(job), program_(parse(job.text)) {
    for (int part = 1; part <= 2; ++part) {
      const int steps = run(program_, startOf(job.settings, part), kMostStepsTold).steps;
      addChapter(part == 1 ? "First run" : "Second run", part, steps + 1);
      addTable(part == 1 ? "First run" : "Second run", "Line|Instruction|a after!|b after!", steps);
      Skyline& skyline = skylines_[part - 1];
      for (int step = 0; step < steps; ++step) {
        const State state = stateAt({part - 1, step});
        if (changesA(state.line)) ++skyline.columns;
        if (state.a <= skyline.peak) continue;
        skyline.peak = state.a;
        skyline.peakStep = step;
      }
      skyline.peak = std::max(skyline.peak, stateAt({part - 1, steps}).a);
      if (skyline.peakStep > 0) addKeyMoment(part - 1, skyline.peakStep - 1)("The peak of a");
      method("Part {} is followed for {} instructions, and a reaches {} bits. ", part, steps,
             bitWidth(skyline.peak));
    }
    method(
        "The usual program builds a number in a, then halves it when even and triples it and adds "
        "one when odd, while b counts the rounds until a is 1: the Collatz sequence.");
    poster = endOf(1);
  }

  void draw(Moment at, Scene& scene) override {
    World& world = scene.world;
    world.resize({100, 90});
    const State before = stateAt(at);
    const State after = isEnd(at) ? before : stateAt({at.chapter, at.step + 1});
    const int line = std::clamp(before.line, 0, length(program_) - 1);
    const int first = line - line % kLinesShown;
    const int shown = std::min(kLinesShown, length(program_) - first);
    Listing& listing = scene.addListing("Program", Slot::kSide);
    const std::vector<int> visits = drawSkyline(at, first, world);
    const float pitch = 96.0F / static_cast<float>(std::max(shown, 12));
    const auto placeOf = [&](int index) {
      return Place{
          50 + pitch * static_cast<float>(2 * std::clamp(index, -1, shown) + 1 - shown) / 2,
          kStripTop};
    };
    const int most = *std::max_element(visits.begin(), visits.end());
    for (int index = 0; index < shown; ++index) {
      const Instruction& instruction = program_[first + index];
      const bool isCurrent = first + index == before.line;
      Text& entry = listing.add(visits[index] > 0 ? Paint::kInk : Paint::kMuted);
      entry("{2} {}", first + index + 1, textOf(first + index));
      if (visits[index] > 1) entry("  ×{!}", visits[index]);
      const Place topLeft = placeOf(index) - Place{pitch * 0.45F, 0};
      world
          .box(topLeft, {pitch * 0.9F, 3},
               visits[index] > 0 ? heat(visits[index], most) : Paint::kFloor, 0.3F)
          .text("{}", std::array{"/2", "×3", "+1", "j", "j?", "j?"}[instruction.operation]);
      if (isCurrent) world.outline(topLeft, {pitch * 0.9F, 3}, Paint::kFocus, 0.3F).moving(1);
      if (instruction.operation < kJump) continue;
      // Forward jumps arch over the strip, and backward ones under it.
      const Place drop{0, instruction.offset < 0 ? 3 : 0};
      const bool isTaken = isCurrent && after.line != before.line + 1;
      world.curve(placeOf(index) + drop, placeOf(index + instruction.offset) + drop,
                  isTaken ? Paint::kFocus : Paint::kMuted, isTaken ? 0.35F : 0.15F);
    }
    scene.counter("a")(registerToRead(job_.settings) == 0 ? "{!}" : "{}", after.a);
    scene.countSecret("b", after.b);
    scene.legend({{"Times run", Paint::kHeat},
                  {"Bits of a, halved", Paint::kFirst},
                  {"Bits of a, grown", Paint::kBest}});
    if (isEnd(at)) {
      const Outcome& outcome = job_.parts[at.chapter];
      scene.caption(outcome.isAnswer() ? "The program ends with {!} in register {}." : "{}",
                    outcome.text, job_.settings.text(kReadRegister));
      return;
    }
    listing.current = line - first;
    const Instruction& instruction = program_[line];
    scene.caption("Line {}, {}, ", line + 1, textOf(line));
    if (instruction.operation < kJump) {
      scene.caption("changes {} from {!} to {!}.", "ab"[instruction.target],
                    before.read(instruction.target), after.read(instruction.target));
    } else {
      scene.caption(after.line == line + 1 ? "goes straight on." : "jumps to line {}.",
                    after.line + 1);
    }
  }

  void fillRow(int table, int index, Row& row) override {
    const int line = stateAt({table, index}).line;
    const State after = stateAt({table, index + 1});
    row.add(line + 1, textOf(line), after.a, after.b);
    row.link(table, index);
  }

 private:
  struct Skyline {
    UInt128 peak = 1;
    int peakStep = 0;
    int columns = 0;
  };

  std::string_view textOf(int line) const {
    const char* const start = &job_.text[program_[line].start];
    return {start, std::strchr(start, '\n')};
  }
  bool changesA(int line) const {
    return program_[line].operation < kJump && program_[line].target == 0;
  }

  /// A whole run takes a millisecond at most, so going back simply starts again.
  [[gnu::noinline]] State stateAt(Moment at) {
    if (at.chapter != reached_.chapter || at.step < reached_.step) {
      reached_ = {at.chapter, 0};
      state_ = startOf(job_.settings, at.chapter + 1);
    }
    for (; reached_.step < at.step; ++reached_.step) state_.execute(program_[state_.line]);
    return state_;
  }

  /// Draws the latest values of a, and gives how often each line in view has run.
  std::vector<int> drawSkyline(Moment at, int firstLine, World& world) {
    const Skyline& skyline = skylines_[at.chapter];
    const int steps = isEnd(at) ? at.step : at.step + 1;
    std::vector<int> visits(kLinesShown);
    int columns = 0;
    for (int step = 0; step < steps; ++step) {
      const int line = stateAt({at.chapter, step}).line;
      if (line >= firstLine && line < firstLine + kLinesShown) ++visits[line - firstLine];
      if (changesA(line)) ++columns;
    }
    const int bits = std::max(bitWidth(skyline.peak), 6);
    const int room = std::clamp(skyline.columns, 12, kMostColumns * 32 / std::max(bits, 32));
    const Place unit{93.0F / static_cast<float>(room), kSkyHeight / static_cast<float>(bits)};
    for (int bit = 0; bit <= bits; bit += bits > 12 ? 8 : 2) {
      const float y = kGround - unit.y * static_cast<float>(bit);
      world.line({6, y}, {99, y}, Paint::kWall, 0.1F);
      world.label({5.4, y}, 2, Paint::kMuted, Align::kEnd)("2^{}", bit);
    }
    for (int step = 0, column = std::min(room - columns, 0); step < steps; ++step) {
      const int line = stateAt({at.chapter, step}).line;
      if (!changesA(line) || column++ < 0) continue;
      UInt128 value = stateAt({at.chapter, step + 1}).a;
      const float left = 6 + unit.x * static_cast<float>(column - 1);
      if (room <= 20) world.label({left + unit.x / 2, kGround + 2}, 2.4F)("{!}", value);
      for (int bit = 0, ones = 0; value != 0 || ones > 0; ++bit, value >>= 1) {
        if ((value & 1) != 0) {
          ++ones;
        } else if (ones > 0) {
          world
              .box({left, kGround - unit.y * static_cast<float>(bit)},
                   {unit.x * 0.94F, unit.y * static_cast<float>(std::exchange(ones, 0))},
                   program_[line].operation == kHalve ? Paint::kFirst : Paint::kBest)
              .about(at.chapter, step);
        }
      }
    }
    return visits;
  }

  const Job& job_;
  Program program_;
  std::array<Skyline, 2> skylines_;
  Moment reached_{-1, 0};
  State state_{};
};

}  // namespace

std::unique_ptr<Story> tellStory(const Job& job) { return std::make_unique<LockStory>(job); }

}  // namespace puzzlescope::y2015::day23
