#include "text/scanner.hpp"

#include "text/strings.hpp"

namespace puzzlescope {

void Scanner::failOnCharacter(const char* at, char wanted) {
  if (wanted == ' ') failExpecting(at, "a space");
  if (wanted == '\n') failExpecting(at, at[-1] == '\n' ? "a blank line" : "the end of the line");
  failExpecting(at, inQuotes({&wanted, 1}));
}

void Scanner::failOnText(const char* at, const char* wanted) {
  const char* lineStart = wanted;
  for (; *at == *wanted; ++at) {
    if (*wanted++ == '\n') lineStart = wanted;
  }
  const std::string_view line = split(lineStart, '\n').front();
  if (*wanted == '\n' || line.size() == 1) failOnCharacter(at, *wanted);
  failExpecting(at, inQuotes(line));
}

std::int64_t Scanner::rereadNatural(const char* start, std::int64_t most) {
  if (!isDigit(*start)) failExpecting(start, "a number");
  Int128 value = 0;
  for (const char* digit = start; isDigit(*digit); ++digit) {
    value = value * 10 + (*digit - '0');
    if (value > most) {
      fail(start, "expected a number of at most {}, found {}", most,
           inQuotes({start, skipAll(start, kDigits)}));
    }
  }
  return static_cast<std::int64_t>(value);
}

}  // namespace puzzlescope
