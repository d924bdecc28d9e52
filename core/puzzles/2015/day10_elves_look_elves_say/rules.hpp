#pragma once

#include <cstddef>
#include <string_view>

namespace puzzlescope::y2015::day10 {

/// How many times the digit at `at` repeats from there, or 0 past the end.
constexpr int runAt(std::string_view digits, std::size_t at) {
  std::size_t end = at;
  while (end < digits.size() && digits[end] == digits[at]) ++end;
  return static_cast<int>(end - at);
}

/// Reads the digits aloud into room for twice as many, and gives what it wrote.
constexpr std::string_view say(std::string_view digits, char* out) {
  char* end = out;
  for (std::size_t at = 0; at < digits.size();) {
    const int run = runAt(digits, at);
    int place = 1;
    while (place * 10 <= run) place *= 10;
    for (; place > 0; place /= 10) *end++ = static_cast<char>('0' + run / place % 10);
    *end++ = digits[at];
    at += run;
  }
  return {out, end};
}

/// Splitting needs every run to be of three at most, which reading aloud then keeps so.
constexpr bool hasLongRun(std::string_view digits) {
  for (std::size_t at = 0; at < digits.size(); at += runAt(digits, at)) {
    if (runAt(digits, at) > 3) return true;
  }
  return false;
}

/// Whether the digits never again start with a 2. These openings lead only to each other:
/// 1X → 111 → 31 or 311 → 13, where X is one digit other than 1.
constexpr bool shunsTwo(std::string_view digits) {
  if (digits.empty()) return true;
  const int run = runAt(digits, 0);
  const int second = runAt(digits, run);
  if (digits[0] == '1') return run == 3 || (run == 1 && second == 1);
  return digits[0] != '2' && run == 1 && (digits[0] != '3' || second != 3);
}

/// Whether the digits before `at` and those from it on never again share a run. The left side's
/// last digit never changes, so the right side must never start with it.
constexpr bool splitsAt(std::string_view digits, std::size_t at) {
  const char last = digits[at - 1];
  const std::string_view right = digits.substr(at);
  if (last == right[0]) return false;
  if (last < '1' || last > '3') return true;
  return last == '2' ? shunsTwo(right) : right.starts_with("22") && shunsTwo(right.substr(2));
}

/// Visits the pieces that evolve apart for ever.
template <class Visit>
constexpr void forEachElement(std::string_view digits, Visit visit) {
  const bool isWhole = hasLongRun(digits);
  for (std::size_t start = 0, at = 1; at <= digits.size(); ++at) {
    if (at < digits.size() && (isWhole || !splitsAt(digits, at))) continue;
    visit(digits.substr(start, at - start));
    start = at;
  }
}

}  // namespace puzzlescope::y2015::day10
