#include "pseudo_code.hpp"

#include <algorithm>

namespace puzzlescope::y2024::day17 {
namespace {

constexpr int kMostListed = 48;

/// The address at which the program's only loop starts, when that loop runs to its end. Else -1.
int findLoopStart(const Program& program) {
  const int last = program.size() - 2;
  if (last < 0 || last % 2 != 0 || last >= 2 * kMostListed || program[last] != kJnz) return -1;
  for (int address = 0; address < last; address += 2) {
    if (program[address] == kJnz || !program.isDefined(address)) return -1;
  }
  const int start = program[last + 1];
  return start % 2 == 0 && start <= last ? start : -1;
}

/// Breaks a long statement before an XOR.
void listWrapped(std::string_view statement, Listing& listing) {
  constexpr std::size_t kWidth = 28;
  for (const char* pattern = "{}"; !statement.empty(); pattern = "     {}") {
    const std::size_t cut =
        statement.size() > kWidth ? statement.find(" ^", kWidth / 2) : statement.size();
    const std::string_view line(statement.data(), std::min(cut, statement.size()));
    listing.add(Paint::kBest)(pattern, line);
    statement.remove_prefix(line.size());
  }
}

/// Lists what one round prints, with every assignment substituted into the next.
void listFoldedRound(const Program& program, int start, Listing& listing) {
  constexpr int kLongest = 90;
  std::array<std::string, 3> terms{"A", "B", "C"};
  // Only B can be a chain of XORs, which needs brackets inside anything else.
  bool isChain = false;
  listing.add(Paint::kMuted);
  listing.add(Paint::kMuted)("// Each round, folded:");
  for (int address = start; address + 2 < program.size(); address += 2) {
    const int opcode = program[address];
    const int operand = program[address + 1];
    const int source = opcode == kBxc ? kC : (takesCombo(opcode) ? operand - kFirstRegister : -1);
    const std::string value = source < 0
                                  ? format("{}", operand)
                                  : format(source == kB && isChain ? "({})" : "{}", terms[source]);
    if (opcode == kOut) {
      listWrapped(format("print({} % 8)", value), listing);
      continue;
    }
    std::string term = opcode == kBst ? format("({} % 8)", value)
                                      : format(takesCombo(opcode) ? "({} >> {})" : "{} ^ {}",
                                               terms[takesCombo(opcode) ? kA : kB], value);
    if (length(term) > kLongest) term = "...";
    terms[targetOf(opcode)].swap(term);
    if (targetOf(opcode) == kB) isChain = !takesCombo(opcode);
  }
}

}  // namespace

std::string_view mnemonic(int opcode) { return {&"advbxlbstjnzbxcoutbdvcdv"[opcode * 3], 3}; }

void writeStatement(const Program& program, int address, Text& text) {
  static constexpr std::array kStatements{"A = A >> {}",    "B = B ^ {}", "B = {} % 8",
                                          "if (A) goto {}", "B = B ^ C",  "print({} % 8)",
                                          "B = A >> {}",    "C = A >> {}"};
  if (!program.isDefined(address)) {
    text("undefined");
    return;
  }
  const int opcode = program[address];
  text(kStatements[opcode], (takesCombo(opcode) ? "0123ABC" : "01234567")[program[address + 1]]);
}

void listPseudoCode(const Program& program, int current, Listing& listing) {
  const int loopStart = findLoopStart(program);
  // A jump to an odd address makes other instructions of the same digits.
  const int first = std::max(current - kMostListed, current > 0 ? current % 2 : 0);
  const int from = loopStart < 0 ? first : 0;
  for (int address = from; address < std::min(program.size(), from + 2 * kMostListed);
       address += 2) {
    if (address == loopStart) listing.add(Paint::kMuted)("do {{");
    if (address == current) listing.current = length(listing.lines);
    if (loopStart >= 0 && address + 2 == program.size()) {
      listing.add(Paint::kMuted)("} while (A != 0)");
      listFoldedRound(program, loopStart, listing);
      return;
    }
    Text& line = listing.add();
    if (loopStart < 0) line("{2}: ", address);
    if (loopStart >= 0 && address >= loopStart) line("  ");
    writeStatement(program, address, line);
  }
}

}  // namespace puzzlescope::y2024::day17
