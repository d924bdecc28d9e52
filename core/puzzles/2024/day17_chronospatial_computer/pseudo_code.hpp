#pragma once

#include "machine.hpp"
#include "story/scene.hpp"

namespace puzzlescope::y2024::day17 {

std::string_view mnemonic(int opcode);

/// Writes the instruction at an address as a statement, such as "C = A >> B".
void writeStatement(const Program& program, int address, Text& text);

/// Lists the program around an address (or -1 for none), as a loop where it is one.
void listPseudoCode(const Program& program, int current, Listing& listing);

}  // namespace puzzlescope::y2024::day17
