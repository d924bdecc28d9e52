#include "reading/table_view.hpp"

#include <algorithm>

#include "math/lists.hpp"
#include "text/strings.hpp"

namespace puzzlescope {
namespace {

std::string_view cellIn(std::string_view cells, int column) {
  for (; column > 0; --column) cells.remove_prefix(cells.find('\t') + 1);
  return cells.substr(0, cells.find('\t'));
}

}  // namespace

std::vector<Column> columnsOf(Story& story, int table) {
  constexpr int kRowsToJudge = 16;
  std::vector<Column> columns;
  for (std::string_view name : split(story.tables[table].columns, '|')) {
    const bool secret = name.ends_with('!');
    columns.push_back({name.substr(0, name.size() - (secret ? 1 : 0)), false, secret});
  }
  std::vector<int> votes(columns.size());
  for (int index = 0; index < std::min(story.tables[table].rows, kRowsToJudge); ++index) {
    const Row row = rowOf(story, table, index);
    for (int column = 0; column < length(columns); ++column) {
      const std::string_view cell = cellIn(row.cells, column);
      if (!cell.empty()) votes[column] += isDecimal(cell) ? 1 : -1;
      columns[column].numeric = votes[column] > 0;
    }
  }
  return columns;
}

Row rowOf(Story& story, int table, int index) {
  Row row;
  story.fillRow(table, index, row);
  row.cells = unmarked(row.cells);
  std::ranges::replace(row.cells, '\n', ' ');
  return row;
}

std::string cellOf(Story& story, int table, int index, int column) {
  return std::string(cellIn(rowOf(story, table, index).cells, column));
}

TableView::TableView(Story& story, TableQuery query) : query_(std::move(query)) {
  if (query_.table < 0 || query_.table >= length(story.tables)) return;
  size_ = story.tables[query_.table].rows;
  const bool sorts = query_.sortColumn >= 0;
  if (!sorts && query_.filter.empty()) return;
  const std::string filter = lowercase(query_.filter);
  std::vector<int> kept;
  std::vector<std::string> keys;
  for (int index = 0; index < size_; ++index) {
    const Row row = rowOf(story, query_.table, index);
    if (!filter.empty() && lowercase(row.cells).find(filter) == std::string::npos) continue;
    kept.push_back(index);
    if (sorts) keys.emplace_back(cellIn(row.cells, query_.sortColumn));
  }
  size_ = length(kept);
  rows_ = orderWith(size_, [&](int a, int b) {
    return sorts && compareNaturally(keys[a], keys[b]) * (query_.descending ? -1 : 1) < 0;
  });
  for (int& row : rows_) row = kept[row];
}

int TableView::positionOf(int row) const {
  if (rows_.empty()) return row >= 0 && row < size_ ? row : -1;
  const auto found = std::ranges::find(rows_, row);
  return found == rows_.end() ? -1 : static_cast<int>(found - rows_.begin());
}

}  // namespace puzzlescope
