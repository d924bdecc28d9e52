#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "math/function_ref.hpp"
#include "text/format.hpp"

namespace puzzlescope {

/// A common mistake, with the answer that it gives on this input.
struct Slip {
  /// A sentence on what such a program does, and what the rules want. It gives no answer away.
  const char* description;
  std::string answer{};
  /// Where in the story it first matters; -1 where that does not apply.
  int table = -1;
  int row = -1;
  int chapter = -1;
  int step = -1;

  Slip& atRow(int inTable, int atIndex);
  Slip& atStep(int inChapter, int atIndex);
};

class Slips {
 public:
  using RowValue = FunctionRef<std::int64_t(int row)>;

  /// One that gives the right answer on this input is harmless: it is never offered.
  template <class Value>
  Slip& add(const char* description, const Value& answer) {
    Slip& slip = start(description);
    append(slip.answer, "{}", answer);
    return slip;
  }

  /// For an answer that sums a table's rows: sums `wrong`, and points at the first row where it
  /// differs from `right`.
  void addSum(const char* description, int table, int rows, RowValue right, RowValue wrong);

  const std::vector<Slip>& all() const { return slips_; }

 private:
  Slip& start(const char* description);

  std::vector<Slip> slips_;
};

}  // namespace puzzlescope
