#include "cli/output.hpp"

#include <algorithm>
#include <iostream>

namespace puzzlescope::cli {
namespace {

std::size_t widthOf(const std::string& cell) {
  return std::ranges::count_if(cell, [](char c) { return (c & 0xC0) != 0x80; });
}

}  // namespace

void printJson(const Json& json) {
  std::cout << json.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n';
}

void printAligned(const Lines& lines, const std::vector<bool>& numeric) {
  // One very long cell should not pad every other row.
  constexpr std::size_t kWidest = 60;
  std::vector<std::size_t> widths(numeric.size());
  for (const auto& cells : lines) {
    for (std::size_t i = 0; i < cells.size(); ++i) {
      widths[i] = std::max(widths[i], std::min(widthOf(cells[i]), kWidest));
    }
  }
  for (const auto& cells : lines) {
    std::string line;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const std::string padding(widths[i] - std::min(widths[i], widthOf(cells[i])), ' ');
      line += (numeric[i] ? padding + cells[i] : cells[i] + padding) + "  ";
    }
    line.erase(line.find_last_not_of(' ') + 1);
    std::cout << line << '\n';
  }
}

void noteGuesses(const std::string& guessed) {
  if (!guessed.empty()) std::cerr << "Guessed from the input: " << guessed << '\n';
}

}  // namespace puzzlescope::cli
