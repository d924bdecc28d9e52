// One pass with no tree. Each open bracket remembers the two running sums, so an object that turns
// out to hold "red" just puts part 2's sum back when it closes. Short strings and numbers are read
// from a single 8-byte word, and all else by the full rules in solver_scalars.cpp.

#include "solver.hpp"

#include <algorithm>

#include "math/lists.hpp"
#include "puzzle/job.hpp"
#include "scalars.hpp"
#include "text/digit_words.hpp"
#include "text/scanner.hpp"

namespace puzzlescope::y2015::day12 {
namespace {

constexpr int kMostDepth = 10'000;
constexpr int kMostDecimals = 18;

[[gnu::noinline]] const char* skipSpace(const char* at) {
  while (*at == ' ' || *at == '\n') ++at;
  return at;
}

[[gnu::always_inline]] inline StringEnd readShortString(const char* at) {
  constexpr std::uint64_t kRed = 'r' | 'e' << 8 | 'd' << 16 | '"' << 24;
  const std::uint64_t word = loadWord(at + 1);
  // Lower-case letters have both these bits. A quote, a backslash and a line end do not.
  const int letters = firstMarked(~word & inEachByte(0x60));
  if (at[letters + 1] != '"') return readString(at);
  return {at + letters + 2, static_cast<std::uint32_t>(word) == kRed};
}

[[gnu::noinline]] const char* readWord(const char* at) {
  Scanner scanner({at, 1});
  if (!scanner.accept("true") && !scanner.accept("false") && !scanner.accept("null")) {
    failExpecting(at, "a JSON value");
  }
  return scanner.position();
}

/// Builds the list of nodes for a story.
class Recorder {
 public:
  Recorder(const char* text, std::vector<Node>* nodes) : text_(text), nodes_(nodes) {}

  [[gnu::cold, gnu::noinline]] void add(Node::Kind kind, const char* at, std::int64_t sum = 0) {
    const bool isFull = length(*nodes_) == kMostNodes;
    if (kind <= Node::kObject && isFull) ++unrecorded_;
    if (open_ >= 0 && unrecorded_ == 0 && kind == Node::kRed) (*nodes_)[open_].holdsRed = true;
    if (open_ >= 0) (*nodes_)[open_].sum += sum;
    if (isFull) return;
    const auto offset = static_cast<int>(at - text_);
    const int depth = open_ < 0 ? 0 : (*nodes_)[open_].depth + 1;
    nodes_->push_back({kind, false, open_, depth, offset, offset + 1, sum});
    if (kind <= Node::kObject) open_ = length(*nodes_) - 1;
  }

  [[gnu::cold, gnu::noinline]] void close(const char* end) {
    if (unrecorded_ > 0) {
      --unrecorded_;
      return;
    }
    Node& node = (*nodes_)[open_];
    node.end = static_cast<int>(end - text_);
    open_ = node.parent;
    if (open_ >= 0) (*nodes_)[open_].sum += node.sum;
  }

 private:
  const char* text_;
  std::vector<Node>* nodes_;
  int open_ = -1;
  /// Containers that are open but came too late for the list.
  int unrecorded_ = 0;
};

/// Reads a property's name and colon.
[[gnu::noinline]] const char* readKey(const char* at, Recorder* recorder) {
  at = skipSpace(at);
  if (*at != '"') failExpecting(at, "a property's name in quotes");
  const StringEnd key = readShortString(at);
  if (key.isRed && recorder != nullptr) recorder->add(Node::kRedKey, at);
  at = skipSpace(key.at);
  if (*at != ':') failExpecting(at, "a colon");
  return at + 1;
}

bool isOneLetterKey(const char* at) {
  constexpr std::uint32_t kPattern = '"' | 0x60 << 8 | '"' << 16 | ':' << 24;
  return (loadWord(at) & 0xFFFF60FF) == kPattern;
}

/// The container being read.
struct Level {
  std::int64_t sumAtStart;
  /// The bracket that closes it, or 0 outside the root.
  char closer;
  bool holdsRed;
};

[[gnu::noinline]] Sums walk(const char* at, NumberReader& numbers, Recorder* recorder) {
  const auto outer = scratch<Level>(kMostDepth);
  const int mostShortDigits = numbers.decimals == 0 ? 7 : 0;
  int depth = 0;
  Level level{0, '\0', false};
  std::int64_t all = 0;
  std::int64_t withoutRed = 0;
  while (true) {
    const char first = *at;
    if (first == '"') {
      const StringEnd string = readShortString(at);
      if (recorder != nullptr && string.isRed) recorder->add(Node::kRed, at);
      level.holdsRed |= string.isRed;
      at = string.at;
    } else if (static_cast<unsigned char>(first - '-') <= '9' - '-') {
      const int sign = first == '-' ? 1 : 0;
      const std::uint64_t word = loadWord(at + sign);
      const int digits = firstMarked(nonDigitsOf(word));
      const char* end = at + sign + digits;
      std::int64_t value = 0;
      if (static_cast<unsigned>(digits - 1) < static_cast<unsigned>(mostShortDigits) &&
          *end != '.' && (*end | 0x20) != 'e' && (at[sign] != '0' || digits == 1)) {
        value = (valueOfDigits(word, digits) ^ -std::int64_t{sign}) + sign;
      } else {
        end = numbers.read(at);
        value = numbers.value;
      }
      if (recorder != nullptr) recorder->add(Node::kNumber, at, value);
      all += value;
      withoutRed += value;
      at = end;
    } else if ((first | 0x20) == '{') {
      if (depth == kMostDepth) fail(at, "brackets nest more than {} deep", kMostDepth);
      if (recorder != nullptr) recorder->add(first == '{' ? Node::kObject : Node::kArray, at);
      outer[depth++] = level;
      level = {withoutRed, static_cast<char>(first + 2), false};
      if (*++at <= ' ') at = skipSpace(at);
      if (*at != level.closer) {
        if (first == '{') at = isOneLetterKey(at) ? at + 4 : readKey(at, recorder);
        continue;
      }
    } else if (first == ' ' || first == '\n') {
      at = skipSpace(at);
      continue;
    } else {
      at = readWord(at);
    }
    while (*at != ',' || depth == 0) {
      if (*at != level.closer) {
        at = skipSpace(at);
        if (*at == ',' && depth > 0) break;
        if (*at != level.closer) {
          failExpecting(at, depth == 0 ? "the end of the input"
                                       : (level.closer == '}' ? "a comma or }" : "a comma or ]"));
        }
      }
      if (depth == 0) return {all, withoutRed, numbers.decimals, !numbers.isTooLarge};
      ++at;
      if (recorder != nullptr) recorder->close(at);
      withoutRed = level.holdsRed && level.closer == '}' ? level.sumAtStart : withoutRed;
      level = outer[--depth];
    }
    ++at;
    if (level.closer == '}') at = isOneLetterKey(at) ? at + 4 : readKey(at, recorder);
  }
}

}  // namespace

[[gnu::cold]] std::string Sums::written(std::int64_t sum) const {
  std::string digits = format("{19}", sum < 0 ? -sum : sum);
  digits.insert(digits.size() - decimals, 1, '.');
  std::string_view shortest = digits;
  while (shortest[0] == '0' && shortest[1] != '.') shortest.remove_prefix(1);
  while (shortest.back() == '0') shortest.remove_suffix(1);
  if (shortest.back() == '.') shortest.remove_suffix(1);
  return format(sum < 0 ? "-{}" : "{}", shortest);
}

Sums addUp(std::string_view text, std::vector<Node>* nodes) {
  NumberReader numbers;
  Sums sums = walk(text.data(), numbers, nullptr);
  const int decimals = numbers.decimalsSeen;
  // Fractions need a second pass, now that the unit is known.
  if (decimals > 0 || nodes != nullptr) {
    numbers = {.decimals = std::min(decimals, kMostDecimals)};
    Recorder recorder(text.data(), nodes);
    sums = walk(text.data(), numbers, nodes != nullptr ? &recorder : nullptr);
    sums.isExact = sums.isExact && decimals <= kMostDecimals;
  }
  return sums;
}

void solve(Job& job) {
  const Sums sums = addUp(job.text);
#pragma GCC unroll 1
  for (const int part : {1, 2}) {
    if (sums.isExact) {
      job.answer(part, sums.written(part == 1 ? sums.all : sums.withoutRed));
    } else {
      job.undecided(part, "The numbers span more than 18 digits, too many to add exactly.");
    }
  }
}

}  // namespace puzzlescope::y2015::day12
