#include "puzzle/puzzle.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day24 {

extern const About kAbout{
    .title = "Crossed Wires",
    .summary =
        "Run a circuit of AND, OR and XOR gates and read the number on its z wires. It is meant "
        "to add x and y: find the gates whose outputs were swapped.",
    .settings = {&kPairs},
    .trickyCases = {
        {"Gates out of order", "A gate may be listed before the one that feeds it.",
         "x00: 1\ny00: 1\n\nabc OR abc -> z01\nx00 AND y00 -> abc\nx00 XOR y00 -> z00\n"},
        {"Past 32 bits", "The number on the z wires needs more than 32 bits.",
         "x00: 1\ny00: 0\n\nx00 OR y00 -> z00\nx00 XOR y00 -> z40\n"},
        {"One swap, no z",
         "Neither crossed wire is a z wire, and the first and last bits are fine.",
         "x00: 1\nx01: 1\ny00: 1\ny01: 0\n\nx00 XOR y00 -> z00\nx00 AND y00 -> cin\n"
         "x01 XOR y01 -> two\nx01 AND y01 -> one\none XOR cin -> z01\none AND cin -> via\n"
         "two OR via -> z02\n"},
        {"A loop", "A swap can make a gate wait for its own output.",
         "x00: 1\nx01: 1\ny00: 1\ny01: 0\n\nx00 XOR y00 -> z00\nx00 AND y00 -> cin\n"
         "x01 XOR y01 -> z01\nx01 AND y01 -> two\none XOR cin -> one\none AND cin -> via\n"
         "two OR via -> z02\n"},
    }};

Fit judgeFit(std::string_view text) {
  parse(text);
  return Fit::kTypical;
}

}  // namespace puzzlescope::y2024::day24
