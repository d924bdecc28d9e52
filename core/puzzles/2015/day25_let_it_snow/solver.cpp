// The full diagonals before an entry form a triangle, which gives its place in the sequence. That
// many multiplications are one power, found by repeated squaring.

#include "solver.hpp"

#include "puzzle/job.hpp"
#include "text/scanner.hpp"

namespace puzzlescope::y2015::day25 {
namespace {

[[gnu::noinline]] std::int64_t readOrdinal(Scanner& scanner) {
  const char* const start = scanner.position();
  const std::int64_t number = scanner.natural(kLargestNumber);
  if (number == 0) fail(start, "rows and columns count from 1, found 0");
  return number;
}

void readBreak(Scanner& scanner) {
  if (!scanner.accept('\n')) scanner.expect(' ');
}

}  // namespace

Entry parse(std::string_view text) {
  // The words before the numbers carry nothing, and people cut or rewrap them.
  static constexpr CharSet kProse{"a-zA-Z,.:' \n"};
  const char* const number = skipAll(text.data(), kProse);
  const std::string_view prose(text.data(), number);
  if (!prose.ends_with("row ") && !prose.ends_with("row\n")) {
    // Words alone must not make this the nearest puzzle to a text that none takes.
    failExpecting(text.find("row ") == std::string_view::npos ? text.data() : number,
                  "a sentence that ends like \"row 12, column 34.\"");
  }
  Scanner scanner(text);
  scanner.moveTo(number);
  const std::int64_t row = readOrdinal(scanner);
  scanner.expect(',');
  readBreak(scanner);
  scanner.expect("column");
  readBreak(scanner);
  const std::int64_t column = readOrdinal(scanner);
  scanner.accept('.');
  scanner.expect('\n');
  scanner.expectEnd();
  return {row, column};
}

[[gnu::noinline]] std::int64_t Generator::advance(std::int64_t code, std::int64_t steps) const {
  for (std::int64_t power = multiplier; steps > 0; steps >>= 1) {
    if ((steps & 1) != 0) code = code * power % modulus;
    power = power * power % modulus;
  }
  return code;
}

void solve(Job& job) {
  job.answer(1, Generator(job.settings).codeAfter(parse(job.text).codesBefore()));
}

}  // namespace puzzlescope::y2015::day25
