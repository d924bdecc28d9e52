#include "text/strings.hpp"

#include <algorithm>

#include "math/lists.hpp"
#include "text/scanner.hpp"

namespace puzzlescope {
namespace {

/// Takes the digits at the front, and gives them without leading zeros.
std::string_view takeNumber(std::string_view& text) {
  while (text.starts_with('0')) text.remove_prefix(1);
  const std::string_view digits(text.begin(), std::ranges::find_if_not(text, isDigit));
  text.remove_prefix(digits.size());
  return digits;
}

}  // namespace

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  while (!text.empty()) {
    pieces.push_back(text.substr(0, text.find(separator)));
    text.remove_prefix(std::min(pieces.back().size() + 1, text.size()));
  }
  return pieces;
}

std::string_view trimmed(std::string_view text) {
  const auto isBlank = [](char c) { return static_cast<unsigned char>(c) <= ' '; };
  while (!text.empty() && isBlank(text.front())) text.remove_prefix(1);
  while (!text.empty() && isBlank(text.back())) text.remove_suffix(1);
  return text;
}

std::string lowercase(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return lower;
}

std::string without(std::string_view text, std::string_view characters) {
  std::string kept(text);
  std::erase_if(kept, [&](char c) { return characters.find(c) != std::string_view::npos; });
  return kept;
}

bool isInteger(std::string_view text) {
  if (text.starts_with('-')) text.remove_prefix(1);
  return !text.empty() && std::ranges::all_of(text, isDigit);
}

bool isDecimal(std::string_view text) { return isInteger(without(text, ".")); }

std::optional<Int128> toInteger(std::string_view text) {
  const bool negative = text.starts_with('-');
  if (!isInteger(text) || text.size() > (negative ? 39 : 38)) return std::nullopt;
  Int128 value = 0;
  for (const char digit : text.substr(negative ? 1 : 0)) value = value * 10 + (digit - '0');
  return negative ? -value : value;
}

int compareNaturally(std::string_view a, std::string_view b) {
  const int sign = a.starts_with('-') && b.starts_with('-') ? -1 : 1;
  bool inFraction = false;
  while (!a.empty() && !b.empty()) {
    if (isDigit(a[0]) && isDigit(b[0]) && !inFraction) {
      const std::string_view first = takeNumber(a);
      const std::string_view second = takeNumber(b);
      if (first.size() != second.size()) return sign * (length(first) - length(second));
      if (first != second) return sign * first.compare(second);
    } else {
      if (a[0] != b[0]) return sign * (a[0] - b[0]);
      inFraction = a[0] == '.' || (inFraction && isDigit(a[0]));
      a.remove_prefix(1);
      b.remove_prefix(1);
    }
  }
  return sign * (length(a) - length(b));
}

std::string inQuotes(std::string_view text) {
  constexpr std::size_t kLongest = 40;
  std::size_t end = std::min(text.size(), kLongest);
  while (end > 0 && end < text.size() && (text[end] & 0xC0) == 0x80) --end;
  return format("\"{}{}\"", unmarked(text.substr(0, end)), end < text.size() ? "…" : "");
}

}  // namespace puzzlescope
