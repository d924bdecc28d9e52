#pragma once

#include <string_view>
#include <vector>

#include "math/lists.hpp"
#include "solver.hpp"
#include "text/strings.hpp"

namespace puzzlescope::y2015::day08 {

/// The input's lines: the rows of the story's table.
class Literals {
 public:
  explicit Literals(std::string_view text) : lines_(split(text, '\n')) {}

  int size() const { return length(lines_); }
  std::string_view operator[](int row) const { return lines_[row]; }
  /// In so many rows from the first.
  Escapes escapesIn(int first, int rows) const {
    const std::string_view last = lines_[first + rows - 1];
    return countEscapes({lines_[first].data(), last.data() + last.size() + 1});
  }

 private:
  std::vector<std::string_view> lines_;
};

}  // namespace puzzlescope::y2015::day08
