#include "text/decode.hpp"

#include <utf8/unchecked.h>

#include <cstdint>
#include <iterator>

namespace puzzlescope {

std::string decode(std::string_view bytes) {
  const bool bigEndian = bytes.starts_with("\xFE\xFF");
  if (!bigEndian && !bytes.starts_with("\xFF\xFE")) {
    return std::string(bytes.substr(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0));
  }
  std::basic_string<char16_t> units;
  for (std::size_t i = 2; i + 1 < bytes.size(); i += 2) {
    const auto high = static_cast<std::uint8_t>(bytes[bigEndian ? i : i + 1]);
    const auto low = static_cast<std::uint8_t>(bytes[bigEndian ? i + 1 : i]);
    units += static_cast<char16_t>(high << 8 | low);
  }
  std::string text;
  utf8::unchecked::utf16to8(units.begin(), units.end(), std::back_inserter(text));
  return text;
}

}  // namespace puzzlescope
