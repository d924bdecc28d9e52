#include "reading/compare.hpp"

#include <algorithm>

#include "math/key_index.hpp"
#include "math/lists.hpp"
#include "reading/table_view.hpp"
#include "text/strings.hpp"

namespace puzzlescope {
namespace {

/// So that 1,2 matches (1, 2), and Yes matches yes.
std::string comparable(std::string_view value) {
  std::string plain = lowercase(without(value, " []()\"'"));
  if (plain.ends_with(',')) plain.pop_back();
  if (plain.ends_with(".0")) plain.resize(plain.size() - 2);
  return plain;
}

std::vector<std::string> readValues(std::string_view text, const Column& column) {
  std::string lines(text);
  if (column.numeric && countLines(text) == 1 &&
      lowercase(trimmed(text)) != lowercase(column.name)) {
    for (char& c : lines) c = c == ',' || c == ' ' ? '\n' : c;
  }
  std::vector<std::string> values;
  for (const std::string_view line : split(lines, '\n')) {
    std::string value = comparable(line);
    const bool isHeading = values.empty() && value == comparable(column.name);
    if (!value.empty() && !isHeading) values.emplace_back(std::move(value));
  }
  return values;
}

class ColumnComparer {
 public:
  ColumnComparer(Story& story, int table, int column, std::string_view theirs)
      : story_(story),
        table_(table),
        index_(column),
        column_(columnsOf(story, table)[column]),
        theirs_(readValues(theirs, column_)) {}

  Comparison compare() const {
    if (theirs_.empty()) return {"invalid", "Paste your values, one a line."};
    if (column_.numeric && std::ranges::none_of(theirs_, isDecimal)) {
      return {"invalid", format("Expected one number a line, found {}.", inQuotes(theirs_[0]))};
    }
    return story_.tables[table_].order == RowOrder::kFixed ? inOrder() : inAnyOrder();
  }

 private:
  std::string ours(int row) const { return cellOf(story_, table_, row, index_); }
  std::string shown(int row) const { return format(column_.secret ? "{!}" : "{}", ours(row)); }
  int rows() const { return story_.tables[table_].rows; }

  Comparison inOrder() const {
    int matched = 0;
    for (int row = 0; row < rows(); ++row) {
      const std::string value = comparable(ours(row));
      if (value.empty()) continue;
      if (matched == length(theirs_)) {
        return {"different",
                format("Your {} {value matches|values match}, but row {} comes next, with {}.",
                       matched, row + 1, shown(row)),
                row};
      }
      if (value != theirs_[matched]) {
        return {"different",
                format("The first difference is at row {}: you have {}, and it should be {}.",
                       row + 1, inQuotes(theirs_[matched]), shown(row)),
                row};
      }
      ++matched;
    }
    return afterAllRows(matched, matched);
  }

  Comparison inAnyOrder() const {
    NameIndex distinct;
    std::vector<int> unmatched(theirs_.size());
    for (const std::string& value : theirs_) ++unmatched[distinct.add(value)];
    int matched = 0;
    for (int row = 0; row < rows(); ++row) {
      const std::string value = comparable(ours(row));
      if (value.empty()) continue;
      const int found = distinct.find(value);
      if (found < 0 || unmatched[found]-- == 0) {
        return {"different",
                format("Ignoring order, row {} is the first with no match among your values. It "
                       "has {}.",
                       row + 1, shown(row)),
                row};
      }
      ++matched;
    }
    int extra = 0;
    while (extra < length(theirs_) && unmatched[distinct.find(theirs_[extra])] == 0) ++extra;
    return afterAllRows(matched, extra);
  }

  Comparison afterAllRows(int matched, int extra) const {
    if (matched == length(theirs_)) {
      return {"same", format("{} {value matches|values match}, with none left over.", matched)};
    }
    return {"different", format("Every row is matched, but you have {} more, such as {}.",
                                length(theirs_) - matched, inQuotes(theirs_[extra]))};
  }

  Story& story_;
  int table_;
  int index_;
  Column column_;
  std::vector<std::string> theirs_;
};

Comparison compareLines(std::string_view ourText, std::string_view theirText) {
  const std::vector<std::string_view> ours = split(ourText, '\n');
  const std::vector<std::string_view> theirs = split(theirText, '\n');
  if (ours.size() != theirs.size()) {
    return {"invalid", format("Your grid has {} row{|s}, and the one at this step has {}.",
                              theirs.size(), ours.size())};
  }
  for (int y = 0; y < length(ours); ++y) {
    if (ours[y].size() != theirs[y].size()) {
      return {"invalid", format("Your row {} is {} wide, and the grid at this step is {}.", y + 1,
                                theirs[y].size(), ours[y].size())};
    }
    for (int x = 0; x < length(ours[y]); ++x) {
      if (ours[y][x] == theirs[y][x]) continue;
      return {"different",
              format("The first difference is at {}: you have {}, and it should be {}.",
                     Point{x, y}, inQuotes(theirs[y].substr(x, 1)), inQuotes(ours[y].substr(x, 1))),
              -1, centre({x, y})};
    }
  }
  return {"same", "The grids match at this step."};
}

Comparison withPrepared(std::string_view bytes, FunctionRef<Comparison(std::string_view)> compare) {
  try {
    return compare(PreparedText(bytes).view());
  } catch (const InputError& error) {
    return {"invalid", format("That cannot be compared: {}.", error.message)};
  }
}

}  // namespace

Comparison compareColumn(Story& story, int table, int column, std::string_view theirs) {
  if (table < 0 || table >= length(story.tables) || column < 0 ||
      column >= length(columnsOf(story, table))) {
    return {"invalid", "There is no such column."};
  }
  return withPrepared(theirs, [&](std::string_view text) {
    return ColumnComparer(story, table, column, text).compare();
  });
}

Comparison compareGrid(const Narration& narration, int step, std::string_view theirs) {
  if (!narration.story().hasGrid) return {"invalid", "This puzzle has no grid to compare."};
  return withPrepared(
      theirs, [&](std::string_view text) { return compareLines(narration.gridText(step), text); });
}

}  // namespace puzzlescope
