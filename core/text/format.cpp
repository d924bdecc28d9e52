#include "text/format.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace puzzlescope {
namespace formatting {
namespace {

struct Style {
  unsigned base = 10;
  int digits = 1;
  bool secret = false;
};

Style readStyle(std::string_view specifier) {
  Style style{.digits = 0};
  for (const char c : specifier) {
    if (c == '!') style.secret = true;
    if (c == 'b') style.base = 2;
    if (c == 'o') style.base = 8;
    if (c == 'x') style.base = 16;
    if (c >= '0' && c <= '9') style.digits = style.digits * 10 + c - '0';
  }
  style.digits = std::clamp(style.digits, 1, 128);
  return style;
}

void appendUnsigned(std::string& out, UInt128 value, Style style) {
  static constexpr std::string_view kDigitNames = "0123456789abcdef";
  std::array<char, 128> digits;
  char* const end = digits.data() + digits.size();
  char* first = end;
  // Wide division is slow, so it is used only for as long as it must be.
  for (; value >> 64 != 0; value /= style.base) {
    *--first = kDigitNames[static_cast<std::size_t>(value % style.base)];
  }
  for (auto rest = static_cast<std::uint64_t>(value); rest != 0 || end - first < style.digits;
       rest /= style.base) {
    *--first = kDigitNames[static_cast<std::size_t>(rest % style.base)];
  }
  out.append(first, static_cast<std::size_t>(end - first));
}

void appendSigned(std::string& out, Int128 value, Style style) {
  if (value < 0) out += '-';
  appendUnsigned(out, value < 0 ? -static_cast<UInt128>(value) : value, style);
}

void appendReal(std::string& out, double value) {
  const double hundredths = std::round(std::abs(value) * 100);
  if (!(hundredths < 1e38)) {
    out += "?";
    return;
  }
  if (value < 0 && hundredths > 0) out += '-';
  appendUnsigned(out, static_cast<UInt128>(hundredths), {.digits = 3});
  out.insert(out.size() - 2, 1, '.');
  while (out.back() == '0') out.pop_back();
  if (out.back() == '.') out.pop_back();
}

void appendValue(std::string& out, const Value& value, Style style) {
  switch (value.kind) {
    case Value::kSigned:
      return appendSigned(out, static_cast<std::int64_t>(value.bits), style);
    case Value::kUnsigned:
      return appendUnsigned(out, value.bits, style);
    case Value::kWide:
      return appendSigned(out, *static_cast<const Int128*>(value.address), style);
    case Value::kUnsignedWide:
      return appendUnsigned(out, *static_cast<const UInt128*>(value.address), style);
    case Value::kReal:
      return appendReal(out, std::bit_cast<double>(value.bits));
    case Value::kChar:
      out += static_cast<char>(value.bits);
      return;
    case Value::kChars:
      out += static_cast<const char*>(value.address);
      return;
    case Value::kString:
      out += *static_cast<const std::string*>(value.address);
      return;
    case Value::kView:
      out += *static_cast<const std::string_view*>(value.address);
      return;
    case Value::kPoint:
      appendSigned(out, std::bit_cast<Point>(value.bits).x, style);
      out += ',';
      return appendSigned(out, std::bit_cast<Point>(value.bits).y, style);
  }
}

}  // namespace

void appendValues(std::string& out, const char* pattern, const Value* values, int count) {
  bool singular = false;
  for (const char* open = nullptr; (open = std::strchr(pattern, '{')) != nullptr;) {
    out.append(pattern, static_cast<std::size_t>(open - pattern));
    const char* const close = open[1] == '{' ? open + 1 : std::strchr(open, '}');
    if (close == nullptr) {
      pattern = open;
      break;
    }
    pattern = close + 1;
    const std::string_view specifier(open + 1, close);
    if (*close == '{') {
      out += '{';
    } else if (const std::size_t bar = specifier.find('|'); bar != std::string_view::npos) {
      out += singular ? specifier.substr(0, bar) : specifier.substr(bar + 1);
    } else if (count-- > 0) {
      const Style style = readStyle(specifier);
      if (style.secret) out += kSecretOpen;
      const std::size_t start = out.size();
      appendValue(out, *values, style);
      if (values++->kind <= Value::kReal) singular = out.size() == start + 1 && out.back() == '1';
      if (style.secret) out += kSecretClose;
    }
  }
  out += pattern;
}

}  // namespace formatting

std::string unmarked(std::string_view text) {
  std::string plain(text);
  std::erase_if(plain, [](char c) { return c == kSecretOpen || c == kSecretClose; });
  return plain;
}

}  // namespace puzzlescope
