// Times one puzzle natively, in turns with any peers, and prints every call as JSON: a list of the
// entrants that race.ts judges.

#include <CLI/CLI.hpp>
#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <ctime>
#include <exception>
#include <filesystem>
#include <fstream>
#include <functional>
#include <iostream>
#include <iterator>
#include <nlohmann/json.hpp>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "native_peer.hpp"
#include "puzzle/catalogue.hpp"
#include "puzzle/sample.hpp"
#include "puzzle/solve.hpp"

namespace puzzlescope {
namespace {

// As in runner.ts and clock.ts, which give the reasons.
constexpr double kTurnMicroseconds = 5000;
constexpr double kShortMicroseconds = 1000;

struct Options {
  int year = 0;
  int day = 0;
  std::filesystem::path inputs;
  std::vector<std::filesystem::path> peers;
  double seconds = 0.5;
  int scale = 1;
  std::uint32_t samples = 20;
};

struct Input {
  Input(std::string label, std::string saved)
      : name(std::move(label)), bytes(std::move(saved)), clean(NativePeer::cleaned(bytes)) {}

  std::string name;
  std::string bytes;
  std::string clean;
};

const Puzzle& chosenPuzzle(const Options& options) {
  for (const Puzzle* puzzle : catalogue()) {
    if (puzzle->year == options.year && puzzle->day == options.day) return *puzzle;
  }
  throw std::runtime_error("the native build has no such puzzle");
}

std::vector<Input> gatherInputs(const Puzzle& puzzle, const Options& options) {
  std::vector<Input> inputs;
  if (options.inputs.empty()) {
    for (std::uint32_t seed = 1; seed <= options.samples; ++seed) {
      inputs.emplace_back("seed " + std::to_string(seed), makeSample(puzzle, seed, options.scale));
    }
    return inputs;
  }
  const std::string day = (puzzle.day < 10 ? "0" : "") + std::to_string(puzzle.day);
  const std::filesystem::path folder = options.inputs / std::to_string(puzzle.year) / day;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    const std::filesystem::path& path = entry.path();
    if (path.extension() != ".txt") continue;
    std::ifstream file(path, std::ios::binary);
    inputs.emplace_back(path.filename().string(),
                        std::string(std::istreambuf_iterator<char>(file), {}));
  }
  std::ranges::sort(inputs, {}, &Input::name);
  return inputs;
}

struct Answers {
  std::string part1;
  std::string part2;
};

// Throws when it cannot solve the input.
using Solver = std::function<Answers(const Input&)>;

struct Trial {
  std::vector<double> times;
  std::optional<Answers> answers;
  std::optional<std::string> failure;
};

// Takes one contender round and round the inputs, a short turn at a time.
class Runner {
 public:
  Runner(std::string name, Solver solver, const std::vector<Input>& inputs)
      : name_(std::move(name)),
        solver_(std::move(solver)),
        inputs_(&inputs),
        trials_(inputs.size()) {}

  [[nodiscard]] double spent() const { return spent_; }

  void takeTurn() {
    const double turnEnd = spent_ + kTurnMicroseconds;
    while (spent_ < turnEnd) {
      const std::size_t index = calls_++ % trials_.size();
      spent_ += attempt((*inputs_)[index], trials_[index]);
    }
  }

  [[nodiscard]] nlohmann::json report() const {
    nlohmann::json trials = nlohmann::json::array();
    for (std::size_t index = 0; index < trials_.size(); ++index) {
      const auto& [times, answers, failure] = trials_[index];
      nlohmann::json trial{{"input", (*inputs_)[index].name}, {"times", times}};
      if (answers) trial["answers"] = {{"part1", answers->part1}, {"part2", answers->part2}};
      if (failure) trial["failure"] = *failure;
      trials.push_back(std::move(trial));
    }
    return {{"name", name_}, {"trials", std::move(trials)}};
  }

 private:
  // Gives the microseconds spent, and at least one, so that failures use up the time too.
  double attempt(const Input& input, Trial& trial) const {
    if (trial.failure) return 1;
    try {
      const std::clock_t cpuBefore = std::clock();
      const auto before = std::chrono::steady_clock::now();
      trial.answers = solver_(input);
      const std::chrono::duration<double, std::micro> wall =
          std::chrono::steady_clock::now() - before;
      const double cpu = 1e6 * static_cast<double>(std::clock() - cpuBefore) / CLOCKS_PER_SEC;
      trial.times.push_back(wall.count() < kShortMicroseconds ? wall.count()
                                                              : std::min(wall.count(), cpu));
      return std::max(cpu, 1.0);
    } catch (const std::exception& error) {
      trial.failure = error.what();
      return 1;
    }
  }

  std::string name_;
  Solver solver_;
  const std::vector<Input>* inputs_;
  std::vector<Trial> trials_;
  std::size_t calls_ = 0;
  double spent_ = 0;
};

Solver ourSolver(const Puzzle& puzzle) {
  return [&puzzle](const Input& input) {
    const Solution solution = solve(puzzle, input.bytes, "");
    return Answers{std::string(solution.parts[0].shown()), std::string(solution.parts[1].shown())};
  };
}

Solver peerSolver(const Puzzle& puzzle, NativePeer& peer) {
  return [&puzzle, &peer](const Input& input) {
    const auto lines = peer.solve(puzzle.year, puzzle.day, input.clean);
    if (!lines) throw std::runtime_error("no answer");
    const std::size_t lineEnd = lines->find('\n');
    return Answers{std::string(lines->substr(0, lineEnd)), std::string(lines->substr(lineEnd + 1))};
  };
}

void race(const Options& options) {
  const Puzzle& puzzle = chosenPuzzle(options);
  const std::vector<Input> inputs = gatherInputs(puzzle, options);
  if (inputs.empty()) throw std::runtime_error("there is no input to time");
  std::vector<NativePeer> peers(options.peers.begin(), options.peers.end());
  std::vector<Runner> runners{Runner("ours natively", ourSolver(puzzle), inputs)};
  for (NativePeer& peer : peers)
    runners.emplace_back(peer.name(), peerSolver(puzzle, peer), inputs);

  const double budget = 1e6 * options.seconds / static_cast<double>(runners.size());
  while (true) {
    Runner& next = *std::ranges::min_element(runners, {}, &Runner::spent);
    if (next.spent() >= budget) break;
    next.takeTurn();
  }
  nlohmann::json entrants = nlohmann::json::array();
  for (const Runner& runner : runners) entrants.push_back(runner.report());
  std::cout << entrants << '\n';
}

void listPuzzles() {
  for (const Puzzle* puzzle : catalogue()) std::cout << puzzle->year << ' ' << puzzle->day << '\n';
  throw CLI::Success();
}

int run(int argc, char** argv) {
  Options options;
  CLI::App app("Times parse and both parts of one puzzle.");
  app.add_flag_callback("--list", listPuzzles, "List the puzzles")->trigger_on_parse();
  app.add_option("year", options.year)->required();
  app.add_option("day", options.day)->required();
  app.add_option("--inputs", options.inputs, "Use DIR/YEAR/DD/*.txt in place of samples");
  app.add_option("--peer", options.peers, "A library that exports peer_solve");
  app.add_option("--seconds", options.seconds, "Time to spend")->check(CLI::PositiveNumber);
  app.add_option("--scale", options.scale, "Size of the samples")->check(CLI::PositiveNumber);
  app.add_option("--samples", options.samples, "Number of samples");
  CLI11_PARSE(app, argc, argv);
  race(options);
  return 0;
}

}  // namespace
}  // namespace puzzlescope

int main(int argc, char** argv) {
  try {
    return puzzlescope::run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
