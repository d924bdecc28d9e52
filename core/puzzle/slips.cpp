#include "puzzle/slips.hpp"

namespace puzzlescope {

Slip& Slip::atRow(int inTable, int atIndex) {
  table = atIndex < 0 ? -1 : inTable;
  row = atIndex;
  return *this;
}

Slip& Slip::atStep(int inChapter, int atIndex) {
  chapter = atIndex < 0 ? -1 : inChapter;
  step = atIndex;
  return *this;
}

Slip& Slips::start(const char* description) { return slips_.emplace_back(Slip{description}); }

void Slips::addSum(const char* description, int table, int rows, RowValue right, RowValue wrong) {
  Int128 sum = 0;
  int firstDifference = -1;
  for (int row = 0; row < rows; ++row) {
    const std::int64_t value = wrong(row);
    sum += value;
    if (firstDifference < 0 && value != right(row)) firstDifference = row;
  }
  add(description, sum).atRow(table, firstDifference);
}

}  // namespace puzzlescope
