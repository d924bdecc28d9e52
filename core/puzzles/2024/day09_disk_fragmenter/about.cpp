#include "puzzle/puzzle.hpp"
#include "solver.hpp"

namespace puzzlescope::y2024::day09 {

extern const About kAbout{
    .title = "Disk Fragmenter",
    .summary =
        "Digits give the sizes of files and of the gaps between them. Compact the disk block by "
        "block, then file by file, and take its checksum each time.",
    .trickyCases = {
        {"More than ten files", "File 10 takes one block, not a block for each digit.",
         "131010101010101010102\n"},
        {"Room on the right", "Files only ever move left.", "1029311\n"},
        {"Leftover room", "What one file leaves of a gap can take another.", "1930201\n"},
        {"Empty file", "A file with no blocks does not part the gaps beside it.", "12024\n"},
    }};

Fit judgeFit(std::string_view text) {
  // Shorter strings of digits are more often a number.
  const std::size_t digits = parse(text).size();
  return digits > 1000 ? Fit::kTypical : digits > 14 ? Fit::kLikely : Fit::kPossible;
}

}  // namespace puzzlescope::y2024::day09
