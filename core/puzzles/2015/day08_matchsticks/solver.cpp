// Plain characters count the same in code, in memory and encoded, so only the rest are visited:
//
//                        shorter in memory    longer encoded
//   the outer quotes             2                  4
//   \\ or \"                     1                  2
//   \x27                         3                  1

#include "solver.hpp"

#include "puzzle/job.hpp"
#include "text/byte_masks.hpp"
#include "text/hex.hpp"
#include "text/input_error.hpp"

namespace puzzlescope::y2015::day08 {

[[gnu::noinline]] Escapes countEscapes(std::string_view lines) {
  const char* const text = lines.data();
  if (text[0] != '"') failExpecting(text, "an opening quote");
  Escapes escapes;
  // Everything before this offset is accounted for.
  int next = 1;
  const auto isSpecial = [](const char* at) {
    const ByteVector bytes = loadBytes(at);
    return hn::Or(hn::Or(hn::Eq(bytes, repeatByte('\\')), hn::Eq(bytes, repeatByte('"'))),
                  hn::Eq(bytes, repeatByte('\n')));
  };
  forEachByteWhere(lines, isSpecial, [&](int offset) {
    if (offset < next) return;
    const char* const at = text + offset;
    if (*at == '\n') failExpecting(at, "a closing quote");
    if (*at == '"') {
      if (at[1] != '\n') failExpecting(at + 1, "the end of the line after the closing quote");
      if (at[2] != '"' && at[2] != '\0') failExpecting(at + 2, "an opening quote");
      ++escapes.strings;
      next = offset + 3;
    } else if (at[1] == 'x') {
      if (!kHexDigits.contains(at[2]) || !kHexDigits.contains(at[3])) {
        failExpecting(at + 2, "two hexadecimal digits");
      }
      ++escapes.hex;
    } else {
      if (at[1] != '\\' && at[1] != '"') failExpecting(at + 1, "\\, \" or x after a backslash");
      ++escapes.simple;
      next = offset + 2;
    }
  });
  return escapes;
}

void solve(Job& job) {
  const Escapes escapes = countEscapes(job.text);
  for (const int part : {1, 2}) job.answer(part, escapes.difference(part));
}

}  // namespace puzzlescope::y2015::day08
