#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "story/row.hpp"
#include "story/scene.hpp"

namespace puzzlescope {

struct Chapter {
  const char* title;
  /// 1 or 2, or 0 for neither. The last step of a part's last chapter states its outcome.
  int part;
  int steps;
};

struct KeyMoment {
  Moment moment;
  Text label{};
};

/// Whether the puzzle gives a table's rows an order, which matters when a user's are compared.
enum class RowOrder { kFixed, kAny };

struct Table {
  const char* title;
  /// Names parted by '|'. A final '!' marks a column that gives an answer away.
  const char* columns;
  int rows;
  RowOrder order;
};

struct Brush {
  enum Kind {
    kPlain,
    /// What an empty cell holds.
    kBlank,
    /// The input has exactly one: painting moves it, and nothing paints over it.
    kOnly,
  };

  const char* label;
  Paint paint;
  char symbol;
  Kind kind;
};

/// What is at a point. With a row and no text, the row's values are shown.
struct Inspection {
  /// One fact a line.
  Text text;
  int table = -1;
  int row = -1;
};

/// The explanation of one input. A puzzle's constructor lays out the chapters and tables; scenes
/// and rows are then made on demand, in any order.
class Story {
 public:
  Story();
  Story(const Story&) = delete;
  Story& operator=(const Story&) = delete;
  virtual ~Story();

  /// A few sentences on the method, with this input's numbers.
  Text method;
  /// The step shown at rest and in the gallery: the best-looking one.
  Moment poster;
  std::vector<Chapter> chapters;
  std::vector<KeyMoment> keyMoments;
  std::vector<Table> tables;
  std::vector<Brush> brushes;
  /// Whether users may copy gridText, and compare their own grid with it.
  bool hasGrid = false;

  virtual void draw(Moment at, Scene& scene) = 0;
  virtual void fillRow(int table, int index, Row& row) = 0;

  /// Adds detail to each cell in view once the camera is close. Called after draw.
  virtual void drawCloseUp(Moment at, Point cell, World& world);
  /// Tells of a cell of the main pane's grid, where no mark with a row lies on top.
  /// Its coordinates and legend entry are shown in any case.
  virtual void inspectCell(Moment at, Point cell, Inspection& inspection);
  /// By default, the main pane's glyphs, with '.' for none.
  virtual std::string gridText(Moment at);
  /// The input with a cell painted, or "" for no change. By default the input starts with the grid.
  virtual std::string paintCell(std::string_view input, Moment at, Point cell, const Brush& brush);

 protected:
  /// A chapter has at least one step.
  void addChapter(const char* title, int part, int steps);
  /// Gives the label to write. Past 200 in a story they are thinned evenly.
  Text& addKeyMoment(int chapter, int step);
  void addTable(const char* title, const char* columns, int rows,
                RowOrder order = RowOrder::kFixed);
  void addBrush(const char* label, Paint paint, char symbol, Brush::Kind kind = Brush::kPlain);

  Moment endOf(int chapter) const;
  bool isEnd(Moment at) const;
};

}  // namespace puzzlescope
