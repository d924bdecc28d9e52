#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "math/integers.hpp"

namespace puzzlescope {

/// The pieces between separators, empty ones too. A final separator starts no piece.
std::vector<std::string_view> split(std::string_view text, char separator);

/// Without white space at either end.
std::string_view trimmed(std::string_view text);

std::string lowercase(std::string_view text);

/// The text without any of the given characters.
std::string without(std::string_view text, std::string_view characters);

/// Digits after an optional minus, of any length.
bool isInteger(std::string_view text);

/// The same with decimal points allowed.
bool isDecimal(std::string_view text);

/// Nothing unless it is an integer of at most 38 digits.
std::optional<Int128> toInteger(std::string_view text);

/// Negative, zero or positive. Runs of digits compare by value, and a leading minus is a sign.
int compareNaturally(std::string_view a, std::string_view b);

/// A user's text in quotation marks, shortened if long.
std::string inQuotes(std::string_view text);

}  // namespace puzzlescope
