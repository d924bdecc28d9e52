#include "puzzle/slips.hpp"

#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day23 {

void findSlips(const Job& job, int part, Slips& slips) {
  enum Flaw { kJumpsIfOdd, kJumpsOneFurther, kWraps };
  static constexpr std::array kDescriptions{
      "jio is read as jump if odd. It jumps only when the register is 1.",
      "A jump is followed by the usual move to the next line. Its offset counts from the jump.",
      "The registers wrap at 32 bits. They have no upper limit."};
  const Program program = parse(job.text);
  for (int flaw = kJumpsIfOdd; flaw <= kWraps; ++flaw) {
    State state = startOf(job.settings, part);
    int parting = -1;
    for (int step = 0; step < kMostStepsTold; ++step) {
      if (static_cast<std::size_t>(state.line) >= program.size()) {
        slips.add(kDescriptions[flaw], state.read(registerToRead(job.settings)))
            .atRow(part - 1, parting);
        break;
      }
      const Instruction& instruction = program[state.line];
      const int from = state.line;
      if (!state.execute(instruction)) break;
      const State right = state;
      if (flaw == kJumpsIfOdd && instruction.operation == kJumpIfOne &&
          state.read(instruction.target) % 2 == 1) {
        state.line = from + instruction.offset;
      } else if (flaw == kJumpsOneFurther && state.line != from + 1) {
        ++state.line;
      } else if (flaw == kWraps) {
        state = {state.a & UINT32_MAX, state.b & UINT32_MAX, state.line};
      }
      if (parting < 0 && state != right) parting = step;
    }
  }
}

}  // namespace puzzlescope::y2015::day23
