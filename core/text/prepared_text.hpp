#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

#include "text/input_error.hpp"

namespace puzzlescope {

inline constexpr std::size_t kMaxInputBytes = std::size_t{16} << 20;

/// A file's bytes as UTF-8, with no byte-order mark.
std::string decode(std::string_view bytes);

/// An input as every parser sees it, however it was saved or pasted: not empty, "\n" after each
/// line, and no blank line at either end, trailing space, uniform indent, Markdown fence, tab or
/// other control character. Bytes from 0x80 up may remain. kPadding zero bytes lie on each side.
class PreparedText {
 public:
  static constexpr std::size_t kPadding = 64;

  /// Throws a located InputError.
  explicit PreparedText(std::string_view bytes);

  std::string_view view() const { return text_; }

  /// Turns the error's pointer into a line and column of the text as given.
  void locate(InputError& error) const;

 private:
  char* allocate(std::size_t size);
  void tidy(std::string_view decoded);
  void finish(char* begin, char* end);

  std::unique_ptr<char[]> buffer_;
  std::string_view text_;
  int droppedLines_ = 0;
  int indent_ = 0;
};

}  // namespace puzzlescope
