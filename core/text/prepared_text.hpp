#pragma once

#include <cstddef>
#include <memory>
#include <string_view>

#include "text/input_error.hpp"

namespace puzzlescope {

inline constexpr std::size_t kMaxInputBytes = std::size_t{16} << 20;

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
  void copyIn(std::string_view bytes);
  void endAt(char* end);
  void normaliseLines();
  void dropSurroundings();
  void dropIndent();
  void refuseOtherFiles() const;
  char* begin() { return &buffer_[text_.data() - buffer_.get()]; }

  std::unique_ptr<char[]> buffer_;
  std::string_view text_;
  int droppedLines_ = 0;
  int indent_ = 0;
};

}  // namespace puzzlescope
