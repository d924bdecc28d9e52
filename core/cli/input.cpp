#include "cli/input.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <iostream>

#include "puzzle/catalogue.hpp"
#include "text/strings.hpp"

namespace puzzlescope::cli {
namespace {

namespace fs = std::filesystem;

/// Stops just past the limit, so that an endless stream is refused too.
std::string readCapped(std::istream& stream) {
  std::string bytes;
  std::array<char, 1 << 16> block;
  while (stream && bytes.size() <= kMaxInputBytes) {
    stream.read(block.data(), block.size());
    bytes.append(block.data(), stream.gcount());
  }
  return bytes;
}

std::vector<std::string> filesUnder(const std::string& folder) {
  std::vector<std::string> files;
  for (auto entry = fs::recursive_directory_iterator(folder); entry != fs::end(entry); ++entry) {
    if (entry->path().filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file()) {
      files.push_back(entry->path().string());
    }
  }
  if (files.empty()) throw Refusal(folder + ": the folder has no files");
  std::ranges::sort(files, [](const auto& a, const auto& b) { return compareNaturally(a, b) < 0; });
  return files;
}

const std::string& onlyPath(const Target& target) {
  if (target.isBatch) throw Refusal("expected [YEAR DAY] and one file");
  return target.paths[0];
}

}  // namespace

Target::Target(const Request& request) {
  std::span<const std::string> operands = request.operands;
  const auto isNumber = [](const std::string& word) { return word.size() <= 4 && isInteger(word); };
  if (operands.size() >= 2 && isNumber(operands[0]) && isNumber(operands[1])) {
    puzzle = &findPuzzle(std::stoi(operands[0]), std::stoi(operands[1]));
    operands = operands.subspan(2);
  }
  isBatch = operands.size() > 1;
  for (const std::string& operand : operands) {
    const bool isFolder = fs::is_directory(operand);
    isBatch = isBatch || isFolder;
    std::ranges::copy(isFolder ? filesUnder(operand) : std::vector{operand},
                      std::back_inserter(paths));
  }
  if (paths.empty()) paths.emplace_back("-");
  for (const std::string& pair : request.settings) settings += pair + ' ';
}

Input::Input(const std::string& path) : name(path == "-" ? "<stdin>" : path) {
  std::ifstream file;
  if (path != "-") file.open(path, std::ios::binary);
  std::istream& stream = path == "-" ? std::cin : file;
  if (!stream) throw Refusal(name + ": " + std::generic_category().message(errno));
  bytes = readCapped(stream);
  if (stream.bad()) throw Refusal(name + ": the file could not be read");
}

Input::Input(const Target& target) : Input(onlyPath(target)) {}

Detection Input::detectPuzzle() const {
  Detection detection = reading([&] { return detect(PreparedText(bytes), name); });
  if (detection.candidates.empty()) refuse(detection.cause);
  return detection;
}

const Puzzle& Input::choosePuzzle(const Target& target) const {
  if (target.puzzle != nullptr) return *target.puzzle;
  const Detection detection = detectPuzzle();
  if (!detection.sure) {
    std::string message = name + ": this fits more than one puzzle, so give YEAR DAY:";
    for (const Candidate& candidate : detection.candidates) {
      message += '\n' + listingOf(*candidate.puzzle);
    }
    throw Refusal(message);
  }
  const Puzzle& puzzle = *detection.candidates[0].puzzle;
  if (!target.isBatch) std::cerr << "Detected " << nameOf(puzzle) << ".\n";
  return puzzle;
}

void Input::refuse(const InputError& error) const {
  if (error.line == 0) throw Refusal(name + ": " + error.message);
  throw Refusal(format("{}:{}:{}: {}", name, error.line, error.column, error.message));
}

std::string listingOf(const Puzzle& puzzle) {
  return format("{} {}  {}", puzzle.year, puzzle.day, puzzle.about.title);
}

}  // namespace puzzlescope::cli
