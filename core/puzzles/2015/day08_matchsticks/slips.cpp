#include "puzzle/slips.hpp"

#include <cstring>

#include "literals.hpp"
#include "puzzle/job.hpp"
#include "text/hex.hpp"

namespace puzzlescope::y2015::day08 {

void findSlips(const Job& job, int part, Slips& slips) {
  const Literals literals(job.text);
  const auto right = [&](int row) { return literals.escapesIn(row, 1).difference(part); };
  // Each slip moves a line's difference by a fixed amount, or by so much for each of some piece.
  const auto add = [&](const char* description, int perLine, FunctionRef<int(const char*)> extra) {
    slips.addSum(description, 0, literals.size(), right, [&](int row) {
      int wrong = right(row) + perLine;
      const std::string_view code = literals[row];
      for (int at = 1; at < length(code) - 1; at += pieceLength(&code[at]))
        wrong += extra(&code[at]);
      return wrong;
    });
  };
  const auto nothing = [](const char*) { return 0; };
  add(part == 1 ? "The outer quotes are counted in memory. They belong to the code alone."
                : "The encoded string lacks its own new pair of outer quotes.",
      -2, nothing);
  add("Line ends are counted as characters. They are not part of the strings.", 1, nothing);
  if (part == 2) {
    add("Quotes are escaped but backslashes are not. Both need a backslash.", 0,
        [](const char* at) { return at[0] != '\\' ? 0 : (at[1] == '\\' ? -2 : -1); });
    return;
  }
  add("An escaped backslash and the x after it are read as a hex escape. Decode from left to "
      "right, in one pass.",
      0, [](const char* at) {
        const bool misread = std::memcmp(at, "\\\\x", 3) == 0;
        return misread && kHexDigits.contains(at[3]) && kHexDigits.contains(at[4]) ? 3 : 0;
      });
  add("A hex escape from 80 up is measured as two bytes of UTF-8. It is one character.", 0,
      [](const char* at) { return pieceLength(at) == 4 && at[2] >= '8' ? -1 : 0; });
}

}  // namespace puzzlescope::y2015::day08
