#include "puzzle/settings.hpp"

#include <algorithm>

#include "math/lists.hpp"
#include "text/input_error.hpp"
#include "text/strings.hpp"

namespace puzzlescope {
namespace {

constexpr std::size_t kLongestText = 4096;

const Setting& findSetting(std::span<const Setting* const> known, std::string_view key) {
  std::string keys;
  for (const Setting* setting : known) {
    if (key == setting->key) return *setting;
    append(keys, keys.empty() ? "{}" : ", {}", setting->key);
  }
  if (keys.empty()) fail(nullptr, "there is no setting {}: this puzzle has none", inQuotes(key));
  fail(nullptr, "there is no setting {}; this puzzle has {}", inQuotes(key), keys);
}

std::int64_t readNumber(const Setting& setting, std::string_view text) {
  const std::optional<Int128> number = toInteger(text);
  if (!number || *number < setting.min || *number > setting.max) {
    fail(nullptr, "setting {}: expected a whole number from {} to {}, found {}", setting.key,
         setting.min, setting.max, inQuotes(text));
  }
  return static_cast<std::int64_t>(*number);
}

std::vector<int> readSequence(const Setting& setting, std::string_view text) {
  const std::vector<std::string_view> words = split(setting.words, ',');
  std::vector<int> sequence;
  for (const std::string_view word : split(text, ',')) {
    const auto found = std::ranges::find(words, lowercase(word));
    if (found == words.end()) {
      fail(nullptr, "setting {}: expected one of {}, found {}", setting.key, setting.words,
           inQuotes(word));
    }
    sequence.push_back(static_cast<int>(found - words.begin()));
  }
  return sequence;
}

}  // namespace

Settings::Settings(std::span<const Setting* const> known, std::string_view pairs) {
  for (const std::string_view pair : split(pairs, ' ')) {
    if (pair.empty()) continue;
    const std::size_t equals = pair.find('=');
    if (equals == std::string_view::npos) {
      fail(nullptr, "expected a setting as KEY=VALUE, found {}", inQuotes(pair));
    }
    const Setting& setting = findSetting(known, pair.substr(0, equals));
    const std::string_view value = pair.substr(equals + 1);
    if (value.size() > kLongestText) {
      fail(nullptr, "setting {} passes the limit of {} characters", setting.key, kLongestText);
    }
    if (*setting.words != '\0') readSequence(setting, value);
    const bool isText = setting.fallbackText != nullptr;
    entries_.push_back({&setting, isText ? 0 : readNumber(setting, value), unmarked(value)});
  }
}

const Settings::Entry* Settings::find(const Setting& setting) const {
  // Of two values for one key, the later wins.
  for (int i = length(entries_) - 1; i >= 0; --i) {
    if (entries_[i].setting == &setting) return &entries_[i];
  }
  return nullptr;
}

std::int64_t Settings::operator[](const Setting& setting) const {
  const Entry* const entry = find(setting);
  return entry != nullptr ? entry->number : setting.fallback;
}

int Settings::small(const Setting& setting) const { return static_cast<int>((*this)[setting]); }

std::string_view Settings::text(const Setting& setting) const {
  const Entry* const entry = find(setting);
  return entry != nullptr ? std::string_view(entry->text) : setting.fallbackText;
}

std::vector<int> Settings::sequence(const Setting& setting) const {
  return readSequence(setting, text(setting));
}

bool Settings::isGiven(const Setting& setting) const { return find(setting) != nullptr; }

void Settings::guess(const Setting& setting, std::int64_t value) {
  if (isGiven(setting)) return;
  entries_.push_back({&setting, value, {}});
  append(guessed_, guessed_.empty() ? "{}={}" : " {}={}", setting.key, value);
}

}  // namespace puzzlescope
