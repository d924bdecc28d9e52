#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace puzzlescope {

/// A constant that a user may change. Declare it `inline constexpr`: its address names it.
struct Setting {
  const char* key;
  const char* label;
  std::int64_t fallback = 0;
  std::int64_t min = 0;
  std::int64_t max = 0;
  /// Settings that share a group are shown as one block.
  const char* group = "";
  /// Not null for a setting that is text, not a number: its default, which may be empty.
  const char* fallbackText = nullptr;
  /// For text that is a comma-separated sequence of words: those allowed, in lower case.
  const char* words = "";
};

/// The values of one puzzle's settings.
class Settings {
 public:
  /// Reads space-separated KEY=VALUE pairs. Throws InputError on a bad key or value.
  Settings(std::span<const Setting* const> known, std::string_view pairs);

  std::int64_t operator[](const Setting& setting) const;
  /// For a setting whose range fits an int.
  int small(const Setting& setting) const;
  std::string_view text(const Setting& setting) const;
  /// The positions, among the setting's words, of those given.
  std::vector<int> sequence(const Setting& setting) const;

  bool isGiven(const Setting& setting) const;
  /// Takes a value that the input suggests, unless the user gave one.
  void guess(const Setting& setting, std::int64_t value);
  /// KEY=VALUE pairs.
  const std::string& guessed() const { return guessed_; }

 private:
  struct Entry {
    const Setting* setting;
    std::int64_t number;
    std::string text;
  };

  const Entry* find(const Setting& setting) const;

  std::vector<Entry> entries_;
  std::string guessed_;
};

}  // namespace puzzlescope
