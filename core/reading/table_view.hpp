#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "story/story.hpp"

namespace puzzlescope {

struct Column {
  std::string_view name;
  bool numeric;
  bool secret;
};

/// A table's columns. One is numeric when most of its first cells are numbers.
std::vector<Column> columnsOf(Story& story, int table);

/// A row whose cells hold no marks or line breaks.
Row rowOf(Story& story, int table, int index);

std::string cellOf(Story& story, int table, int index, int column);

struct TableQuery {
  int table = -1;
  /// -1 keeps the table's own order.
  int sortColumn = -1;
  bool descending = false;
  /// Keeps rows in which some cell contains this text, whatever its case.
  std::string filter{};

  bool operator==(const TableQuery&) const = default;
};

/// A table's rows, sorted and filtered. With neither, it holds no list of them.
class TableView {
 public:
  TableView() = default;
  TableView(Story& story, TableQuery query);

  const TableQuery& query() const { return query_; }
  int size() const { return size_; }
  int rowAt(int position) const { return rows_.empty() ? position : rows_[position]; }
  /// -1 when the row is filtered out.
  int positionOf(int row) const;

 private:
  TableQuery query_;
  int size_ = 0;
  std::vector<int> rows_;
};

}  // namespace puzzlescope
