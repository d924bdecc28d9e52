#include <iostream>

#include "cli/input.hpp"
#include "cli/output.hpp"
#include "math/lists.hpp"
#include "puzzle/check.hpp"
#include "reading/narration.hpp"
#include "reading/table_view.hpp"
#include "text/strings.hpp"

namespace puzzlescope::cli {
namespace {

std::vector<std::string> cellsOf(Story& story, int table, int index) {
  const Row row = rowOf(story, table, index);
  const std::vector<std::string_view> cells = split(row.cells, '\t');
  return {cells.begin(), cells.end()};
}

/// The heading, then every row.
Lines linesOf(Story& story, int table) {
  Lines lines(1);
  for (const Column& column : columnsOf(story, table)) lines[0].emplace_back(column.name);
  for (int i = 0; i < story.tables[table].rows; ++i) lines.push_back(cellsOf(story, table, i));
  return lines;
}

void printTable(Story& story, int table) {
  std::vector<bool> numeric;
  for (const Column& column : columnsOf(story, table)) numeric.push_back(column.numeric);
  printAligned(linesOf(story, table), numeric);
}

Json toJson(const Puzzle& puzzle, Story& story) {
  Json tables = Json::array();
  for (int table = 0; table < length(story.tables); ++table) {
    const Lines lines = linesOf(story, table);
    tables.push_back({{"title", story.tables[table].title},
                      {"columns", lines[0]},
                      {"rows", Lines(lines.begin() + 1, lines.end())}});
  }
  return {{"year", puzzle.year},
          {"day", puzzle.day},
          {"method", unmarked(story.method)},
          {"tables", std::move(tables)}};
}

void printLead(const Narration& narration, const Slip& lead) {
  Story& story = narration.story();
  std::cout << "\nIt is consistent with this slip: " << lead.description << '\n';
  if (lead.row >= 0) {
    std::cout << format("It first matters in row {} of \"{}\".\n", lead.row + 1,
                        story.tables[lead.table].title);
  } else if (lead.step >= 0) {
    std::cout << format("It first matters at step {}, in \"{}\".\n",
                        narration.stepOf({lead.chapter, lead.step}),
                        story.chapters[lead.chapter].title);
  }
}

Narration narrate(const Input& input, const Target& target) {
  const Puzzle& puzzle = input.choosePuzzle(target);
  return input.reading([&] { return Narration(puzzle, input.bytes, target.settings); });
}

}  // namespace

int runExplain(const Request& request) {
  const Target target(request);
  const Narration narration = narrate(Input(target), target);
  noteGuesses(narration.solved().job.settings.guessed());
  Story& story = narration.story();
  if (request.json) {
    printJson(toJson(narration.solved().puzzle, story));
    return 0;
  }
  std::cout << unmarked(story.method) << '\n';
  for (int table = 0; table < length(story.tables); ++table) {
    std::cout << '\n' << story.tables[table].title << "\n\n";
    printTable(story, table);
  }
  return 0;
}

int runCheck(const Request& request) {
  const Target target(request);
  const Narration narration = narrate(Input(target), target);
  noteGuesses(narration.solved().job.settings.guessed());
  const Verdict verdict = check(narration.solved(), request.part, request.answer);
  if (verdict.kind == "invalid") throw Refusal(verdict.message);
  std::cout << unmarked(verdict.message) << '\n';
  for (const Slip& lead : verdict.leads) printLead(narration, lead);
  return 0;
}

}  // namespace puzzlescope::cli
