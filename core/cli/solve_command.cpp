#include <chrono>
#include <iostream>

#include "cli/input.hpp"
#include "cli/output.hpp"
#include "puzzle/catalogue.hpp"
#include "puzzle/solve.hpp"

namespace puzzlescope::cli {
namespace {

struct Result {
  const Puzzle& puzzle;
  Solution solution;
  double milliseconds;
};

Result solveFile(const Input& input, const Target& target, int onlyPart) {
  const Puzzle& puzzle = input.choosePuzzle(target);
  if (onlyPart > puzzle.about.parts) throw Refusal(nameOf(puzzle) + " has only one part");
  const auto start = std::chrono::steady_clock::now();
  Solution solution = input.reading(
      [&] { return solve(puzzle, input.bytes, target.settings, {.onlyPart = onlyPart}); });
  const std::chrono::duration<double, std::milli> took = std::chrono::steady_clock::now() - start;
  if (onlyPart != 0) solution.parts[2 - onlyPart] = {};
  return {puzzle, std::move(solution), took.count()};
}

Json toJson(const std::string& file, const Result& result) {
  Json json{{"file", file},
            {"year", result.puzzle.year},
            {"day", result.puzzle.day},
            {"title", result.puzzle.about.title}};
  for (const int part : {1, 2}) {
    const Outcome& outcome = result.solution.parts[part - 1];
    if (outcome.kind == Outcome::kAbsent) continue;
    json[format("part{}", part)] = outcome.shown();
    if (!outcome.isAnswer()) json[format("reason{}", part)] = unmarked(outcome.text);
  }
  json["guessed"] = result.solution.guessed;
  json["milliseconds"] = result.milliseconds;
  return json;
}

void noteReasons(const std::string& prefix, const Solution& solution) {
  if (!solution.guessed.empty()) std::cerr << prefix;
  noteGuesses(solution.guessed);
  for (const int part : {1, 2}) {
    const Outcome& outcome = solution.parts[part - 1];
    if (outcome.kind == Outcome::kAbsent || outcome.isAnswer()) continue;
    std::cerr << prefix << "Part " << part << ": " << unmarked(outcome.text) << '\n';
  }
}

int solveBatch(const Request& request, const Target& target) {
  int status = 0;
  Json json = Json::array();
  Lines lines{{"File", "Year", "Day", "Part 1", "Part 2", "ms"}};
  for (const std::string& path : target.paths) {
    try {
      const Result result = solveFile(Input(path), target, request.part);
      const auto& parts = result.solution.parts;
      noteReasons(path + ": ", result.solution);
      json.push_back(toJson(path, result));
      lines.push_back({path, format("{}", result.puzzle.year), format("{}", result.puzzle.day),
                       std::string(parts[0].shown()), std::string(parts[1].shown()),
                       format("{}", result.milliseconds)});
    } catch (const Refusal& refusal) {
      status = 1;
      std::cerr << refusal.what() << '\n';
      json.push_back({{"file", path}, {"error", refusal.what()}});
      lines.push_back({path, "-", "-", "not solved"});
    }
  }
  if (request.json) {
    printJson(json);
  } else {
    printAligned(lines, {false, true, true, false, false, true});
  }
  return status;
}

}  // namespace

int runSolve(const Request& request) {
  const Target target(request);
  if (target.isBatch) return solveBatch(request, target);
  const Input input(target);
  const Result result = solveFile(input, target, request.part);
  noteReasons("", result.solution);
  if (request.json) {
    printJson(toJson(input.name, result));
    return 0;
  }
  for (const Outcome& outcome : result.solution.parts) {
    if (outcome.kind != Outcome::kAbsent) std::cout << outcome.shown() << '\n';
  }
  return 0;
}

}  // namespace puzzlescope::cli
