#include "puzzle/slips.hpp"

#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "solver.hpp"
#include "text/scanner.hpp"
#include "tokens.hpp"

namespace puzzlescope::y2024::day03 {
namespace {

/// The product as read by a pattern that allows more digits, or any end.
std::int64_t readLoosely(const char* at, int most, bool needsBracket) {
  if (!startsWith(at, kMul)) return 0;
  at += 3;
  std::int64_t product = 1;
  for (const bool isLast : {false, true}) {
    int factor = 0;
    for (++at; isDigit(*at) && factor <= most; ++at) factor = factor * 10 + (*at - '0');
    if (factor > most || (isLast ? needsBracket && *at != ')' : *at != ',')) return 0;
    product *= factor;
  }
  return product;
}

}  // namespace

void findSlips(const Job& job, int part, Slips& slips) {
  const std::vector<Token> tokens = findTokens(job.text);
  const auto right = [&](int row) { return tokens[row].valueIn(part); };
  for (const bool isLong : {false, true}) {
    slips.addSum(isLong ? "Factors of four or more digits count. They have one to three."
                        : "A mul counts without its closing bracket. It needs one.",
                 0, length(tokens), right, [&](int row) -> std::int64_t {
                   if (part == 2 && !tokens[row].enabled) return 0;
                   return readLoosely(&job.text[tokens[row].offset], isLong ? 999'999 : 999,
                                      isLong);
                 });
  }
  if (part == 1) return;
  // For each token, whether a new line or the lack of a later do() would switch it back on.
  std::vector<int> freshLine(tokens.size());
  int lastEnable = -1;
  for (int row = 0, offset = 0, fresh = 0; row < length(tokens); ++row) {
    for (; offset < tokens[row].offset; ++offset) fresh |= job.text[offset] == '\n' ? 1 : 0;
    if (tokens[row].kind == Token::kDisable) fresh = 0;
    if (tokens[row].kind == Token::kEnable) lastEnable = row;
    freshLine[row] = fresh;
  }
  slips.addSum("Each line starts switched on. A don't() holds across line ends.", 0, length(tokens),
               right, [&](int row) { return tokens[row].valueIn(2 - freshLine[row]); });
  slips.addSum("Only stretches from a don't() to a do() are cut. The last one may run to the end.",
               0, length(tokens), right,
               [&](int row) { return tokens[row].valueIn(row > lastEnable ? 1 : 2); });
}

}  // namespace puzzlescope::y2024::day03
