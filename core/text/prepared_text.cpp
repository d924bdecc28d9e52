#include "text/prepared_text.hpp"

#include <algorithm>
#include <cstring>

#include "math/lists.hpp"
#include "math/simd.hpp"
#include "text/bytes.hpp"
#include "text/decode.hpp"

namespace puzzlescope {
namespace {

/// Whether a text is printable ASCII in lines with no trailing space, as nearly every input is.
bool isPlain(std::string_view text) {
  constexpr hn::ScalableTag<std::int8_t> kBytes;
  constexpr std::size_t kLanes = hn::MaxLanes(kBytes);
  const auto* const bytes = reinterpret_cast<const std::int8_t*>(text.data());
  const auto space = held(hn::Set(kBytes, ' '));
  const auto newline = held(hn::Set(kBytes, '\n'));
  // A newline counts as a space, or as 0 after a space. Bytes from 0x80 up are negative.
  const auto lowestAt = [&](std::size_t offset) {
    const auto here = hn::LoadU(kBytes, bytes + offset);
    const auto before = hn::LoadU(kBytes, bytes + offset - 1);
    const auto lineEnd = hn::IfThenElse(hn::Eq(before, space), hn::Zero(kBytes), space);
    return hn::IfThenElse(hn::Eq(here, newline), lineEnd, here);
  };
  auto lowest = space;
  std::size_t offset = 0;
  for (; offset + kLanes < text.size(); offset += kLanes) {
    lowest = hn::Min(lowest, lowestAt(offset));
  }
  const auto last =
      hn::IfThenElse(hn::FirstN(kBytes, text.size() - offset), lowestAt(offset), space);
  return hn::AllFalse(kBytes, hn::Lt(hn::Min(lowest, last), space));
}

struct Replacement {
  std::string_view from;
  bool becomesSpace;
};

/// Tabs, non-breaking spaces, and the zero-width characters that web pages slip in.
constexpr std::array<Replacement, 5> kReplacements{
    {{"\t", true}, {"\u00A0", true}, {"\u202F", true}, {"\u200B", false}, {"\uFEFF", false}}};

/// Only a language's name may follow the marks: corrupted memory can start with tildes too.
bool isFence(std::string_view line) {
  static constexpr CharSet kFenceCharacters{"`~ a-zA-Z0-9+#._-"};
  line.remove_prefix(std::min(line.find_first_not_of(' '), line.size()));
  return (line.starts_with("```") || line.starts_with("~~~")) &&
         *skipAll(line.data(), kFenceCharacters) == '\n';
}

struct OtherFile {
  std::string_view start;
  const char* message;
};

constexpr const char* kWebPage =
    "this is a web page, not a puzzle input; open the input's own link and copy that";
constexpr std::array<OtherFile, 7> kOtherFiles{{
    {"<!DOCTYPE", kWebPage},
    {"<!doctype", kWebPage},
    {"<html", kWebPage},
    {"Puzzle inputs differ by user",
     "this is the site's \"please log in\" reply, not a puzzle input; log in and fetch it again"},
    {"Please don't repeatedly request",
     "this is the site's reply for a puzzle that has not unlocked, not a puzzle input"},
    {"404 Not Found", "this is a \"not found\" reply, not a puzzle input"},
    {"{\\rtf", "this is a rich text file; save the input as plain text"},
}};

}  // namespace

PreparedText::PreparedText(std::string_view bytes) {
  try {
    if (bytes.size() > kMaxInputBytes) {
      fail(nullptr, "the input is larger than the limit of {} MiB", kMaxInputBytes >> 20);
    }
    copyIn(bytes);
    if (!isPlain(text_)) {
      if ((bytes[0] & 0x80) != 0) copyIn(decode(bytes));
      normaliseLines();
    }
    dropSurroundings();
    if (text_.empty()) fail(nullptr, "the input is empty");
    if (text_[0] == ' ') dropIndent();
    refuseOtherFiles();
  } catch (InputError& error) {
    error.line = error.column = 1;
    locate(error);
    throw;
  }
}

void PreparedText::copyIn(std::string_view bytes) {
  buffer_ = scratch<char>(kPadding + bytes.size() + 1 + kPadding);
  std::memset(buffer_.get(), 0, kPadding);
  text_ = {&buffer_[kPadding], bytes.size()};
  char* end = std::ranges::copy(bytes, begin()).out;
  if (!bytes.ends_with('\n')) *end++ = '\n';
  endAt(end);
}

void PreparedText::endAt(char* end) {
  std::memset(end, 0, kPadding);
  text_ = {text_.data(), end};
}

// In place, since the text only shrinks.
void PreparedText::normaliseLines() {
  static constexpr CharSet kPrintable{" -~"};
  char* out = begin();
  const char* in = out;
  for (const char* const end = in + text_.size(); in < end;) {
    const auto plain = static_cast<std::size_t>(skipAll(in, kPrintable) - in);
    std::memmove(out, in, plain);
    out += plain;
    in += plain;
    const std::string_view rest(in, end);
    if (*in == '\n' || *in == '\r') {
      // Converting a file to CRLF twice doubles its CRs.
      in += rest.starts_with("\r\r\n") ? 3 : rest.starts_with("\r\n") ? 2 : 1;
      while (out[-1] == ' ') --out;
      *out++ = '\n';
      continue;
    }
    const auto known = std::ranges::find_if(
        kReplacements, [&](const Replacement& entry) { return rest.starts_with(entry.from); });
    if (known != kReplacements.end()) {
      in += known->from.size();
      if (known->becomesSpace) *out++ = ' ';
    } else if (*in == '\xA0' && (out[-1] & 0x80) == 0) {
      ++in;
      *out++ = ' ';  // Latin-1's non-breaking space
    } else if (static_cast<unsigned char>(*in) > ' ') {
      *out++ = *in++;
    } else {
      fail(out, "found control character {}; this is not plain text{}", static_cast<int>(*in),
           *in == 0 ? " (UTF-16 needs its byte-order mark)" : "");
    }
  }
  endAt(out);
}

void PreparedText::dropSurroundings() {
  const auto dropFirstLine = [&] {
    text_.remove_prefix(text_.find('\n') + 1);
    ++droppedLines_;
  };
  const auto dropBlankLines = [&] {
    while (text_.starts_with('\n')) dropFirstLine();
    while (text_.ends_with("\n\n")) text_.remove_suffix(1);
  };
  dropBlankLines();
  // A lone line is no fence, whatever it starts with.
  if (isFence(text_) && text_.find('\n') + 1 < text_.size()) {
    dropFirstLine();
    const std::size_t lastLine = text_.substr(0, text_.size() - 1).rfind('\n') + 1;
    if (isFence(text_.substr(lastLine))) text_ = text_.substr(0, lastLine);
    dropBlankLines();
  }
  std::memset(begin() - kPadding, 0, kPadding);
  endAt(begin() + text_.size());
}

void PreparedText::dropIndent() {
  std::size_t indent = text_.size();
  for (std::size_t line = 0; line < text_.size(); line = text_.find('\n', line) + 1) {
    if (text_[line] != '\n') indent = std::min(indent, text_.find_first_not_of(' ', line) - line);
  }
  indent_ = static_cast<int>(indent);
  char* out = begin();
  std::size_t column = 0;
  for (const char c : text_) {
    if (column >= indent || c == '\n') *out++ = c;
    column = c == '\n' ? 0 : column + 1;
  }
  endAt(out);
}

void PreparedText::refuseOtherFiles() const {
  for (const OtherFile& other : kOtherFiles) {
    if (text_[0] == other.start[0] && text_.starts_with(other.start)) {
      failWith(text_.data(), other.message);
    }
  }
}

void PreparedText::locate(InputError& error) const {
  if (error.at == nullptr) return;
  // The end of the input is shown at the end of its last line, which exists in any editor.
  const std::string_view before(text_.data(), std::min(error.at, &text_.back()));
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  const auto startsCharacter = [](char c) { return (c & 0xC0) != 0x80; };
  const bool isBlank = line.empty() && *error.at == '\n';
  error.line = 1 + droppedLines_ + countLines(before);
  error.column =
      1 + (isBlank ? 0 : indent_) + static_cast<int>(std::ranges::count_if(line, startsCharacter));
  error.at = nullptr;
}

}  // namespace puzzlescope
