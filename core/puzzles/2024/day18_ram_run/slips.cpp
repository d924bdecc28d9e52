#include "puzzle/slips.hpp"

#include <algorithm>

#include "fall.hpp"
#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day18 {
namespace {

constexpr const char* kOneShort =
    "The grid is one cell too small. Coordinates run from 0 up to and including the exit's.";

void addStepSlips(const Bytes& bytes, int size, int wanted, Slips& slips) {
  Memory memory(bytes, size);
  const int fallen = std::min(wanted, bytes.count);
  const int steps = memory.fewestSteps(fallen, size);
  const auto addMiscount = [&](int wrong, const char* description) {
    if (wrong < 0 || wrong > bytes.count) return;
    const int wrongSteps = memory.fewestSteps(wrong, size);
    if (wrongSteps == kNoRoute) return;
    slips.add(description, wrongSteps).atRow(kByteTable, std::min(wrong, fallen));
  };
  addMiscount(fallen - 1, "One byte too few has fallen. The last of the batch counts too.");
  addMiscount(fallen + 1,
              "One byte too many has fallen, as when an index from 0 is tested with <=.");
  slips.add("The route's cells are counted, not its steps. The start takes no step.", steps + 1)
      .atStep(kSearchChapter, 0);
  if (size == 1) return;
  if (const int wrong = memory.fewestSteps(fallen, size - 1); wrong != kNoRoute) {
    slips.add(kOneShort, wrong).atStep(kSearchChapter, std::min(wrong, steps));
  }
}

void addBlockerSlips(const Bytes& bytes, int size, Slips& slips) {
  Memory memory(bytes, size);
  const int blocker = memory.findBlocker(size);
  const auto addByte = [&](int line, const char* description) {
    if (line >= 0 && line < bytes.count)
      slips.add(description, bytes[line]).atRow(kByteTable, line);
  };
  slips
      .add("X and Y are swapped. Give the byte as its line has it.",
           Point{bytes[blocker].y, bytes[blocker].x})
      .atRow(kBlockerTable, 0);
  addByte(blocker - 1, "That is the byte before: the last one that leaves a route open.");
  addByte(blocker + 1,
          "That is the byte after. When n bytes have fallen, the last has index n - 1.");
  for (const int index : {blocker, blocker + 1}) {
    slips.add("That is the byte's place in the list. The puzzle asks for its coordinates.", index)
        .atRow(kBlockerTable, 0);
  }
  if (size > 1) addByte(memory.findBlocker(size - 1), kOneShort);
}

}  // namespace

void findSlips(const Job& job, int part, Slips& slips) {
  const int size = job.settings.small(kSize);
  const Bytes bytes = parse(job.text, size);
  if (part == 1) {
    addStepSlips(bytes, size, job.settings.small(kBytes), slips);
  } else {
    addBlockerSlips(bytes, size, slips);
  }
}

}  // namespace puzzlescope::y2024::day18
