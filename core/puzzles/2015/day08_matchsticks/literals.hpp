#pragma once

#include <string_view>
#include <vector>

#include "math/lists.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day08 {

/// The input's lines: the rows of the story's table.
class Literals {
 public:
  explicit Literals(std::string_view text) : text_(text), starts_(1) {
    for (int offset = 0; offset < length(text); ++offset) {
      if (text[offset] == '\n') starts_.push_back(offset + 1);
    }
  }

  int size() const { return length(starts_) - 1; }
  std::string_view operator[](int row) const { return {startOf(row), startOf(row + 1) - 1}; }
  /// In so many rows from the first.
  Escapes escapesIn(int first, int rows) const {
    return countEscapes({startOf(first), startOf(first + rows)});
  }

 private:
  const char* startOf(int row) const { return text_.data() + starts_[row]; }

  std::string_view text_;
  std::vector<int> starts_;
};

}  // namespace puzzlescope::y2015::day08
