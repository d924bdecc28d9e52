#include <algorithm>
#include <string_view>

#include "scalars.hpp"
#include "text/hex.hpp"
#include "text/scanner.hpp"

namespace puzzlescope::y2015::day12 {
namespace {

constexpr std::int64_t kLargestSum = std::int64_t{1} << 62;
constexpr int kLargestExponent = 99'999'999;

}  // namespace

[[gnu::cold, gnu::noinline]] const char* NumberReader::read(const char* at) {
  Scanner scanner({at, 1});
  const bool negative = scanner.accept('-');
  const std::string_view whole = scanner.word(kDigits, "a digit");
  if (whole[0] == '0' && whole.size() > 1) fail(whole.data(), "JSON allows no leading zero");
  if (scanner.accept('.')) scanner.word(kDigits, "a digit");
  const std::string_view digits(whole.data(), scanner.position());
  int exponent = 0;
  if (scanner.accept('e') || scanner.accept('E')) {
    exponent = scanner.accept('+') ? scanner.smallNatural(kLargestExponent)
                                   : scanner.smallInteger(kLargestExponent);
  }
  // The power of ten of the next digit.
  int place = static_cast<int>(whole.size()) - 1 + exponent;
  value = 0;
  const auto shiftIn = [&](int digit) {
    isTooLarge = isTooLarge || value > kLargestSum / 10;
    value = isTooLarge ? 0 : value * 10 + digit;
  };
  for (const char digit : digits) {
    if (digit == '.') continue;
    if (digit != '0') decimalsSeen = std::max(decimalsSeen, -place);
    if (place-- >= -decimals) shiftIn(digit - '0');
  }
  for (; place >= -decimals && value != 0; --place) shiftIn(0);
  isTooLarge = isTooLarge || value > kLargestSum - sumOfSizes;
  if (isTooLarge) value = 0;
  sumOfSizes += value;
  if (negative) value = -value;
  return scanner.position();
}

[[gnu::cold, gnu::noinline]] StringEnd readString(const char* at) {
  static constexpr CharSet kEscapes{"\"\\/bfnrt"};

  // What is left of "red" to match, or null after a mismatch.
  const char* red = "red";
  for (++at; *at != '"'; ++at) {
    int code = static_cast<unsigned char>(*at);
    if (code < ' ') failExpecting(at, "a closing quote");
    if (code == '\\' && *++at == 'u') {
      code = 0;
      for (int left = 4; left > 0; --left) {
        if (!kHexDigits.contains(*++at)) failExpecting(at, "a hexadecimal digit");
        code = code * 16 + hexValue(*at);
      }
    } else if (code == '\\' && !kEscapes.contains(*at)) {
      failExpecting(at, "one of JSON's escapes");
    }
    red = red != nullptr && code != 0 && code == *red ? red + 1 : nullptr;
  }
  return {at + 1, red != nullptr && *red == '\0'};
}

}  // namespace puzzlescope::y2015::day12
