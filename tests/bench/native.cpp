// Times one puzzle natively, in turns with any peers. Notes on the inputs go to standard error.

#include <benchmark/benchmark.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <ctime>
#include <exception>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <iterator>
#include <map>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "native_peer.hpp"
#include "puzzle/catalogue.hpp"
#include "puzzle/sample.hpp"
#include "puzzle/solve.hpp"
#include "text/input_error.hpp"

namespace puzzlescope {
namespace {

constexpr double kFewestTurns = 3;
constexpr double kMostTurns = 15;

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

// The names of the inputs that each remark is about.
using Notes = std::map<std::string, std::vector<std::string>>;

double cpuSeconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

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

bool agrees(const Solution& ours, std::string_view theirs) {
  const std::size_t lineEnd = theirs.find('\n');
  const std::string_view second = ours.parts[1].shown();
  return theirs.substr(0, lineEnd) == ours.parts[0].shown() &&
         (second.empty() || theirs.substr(lineEnd + 1) == second);
}

bool everyoneSolves(const Puzzle& puzzle, const Input& input, std::vector<NativePeer>& peers,
                    Notes& notes) {
  try {
    const Solution ours = solve(puzzle, input.bytes, "");
    bool solved = true;
    for (NativePeer& peer : peers) {
      const auto theirs = peer.solve(puzzle.year, puzzle.day, input.clean);
      if (!theirs) {
        notes[peer.name() + " fails"].push_back(input.name);
        solved = false;
      } else if (!agrees(ours, *theirs)) {
        notes[peer.name() + " differs"].push_back(input.name);
      }
    }
    return solved;
  } catch (const InputError&) {
    notes["ours fails natively"].push_back(input.name);
    return false;
  }
}

struct Course {
  std::vector<Input> inputs;
  // What all the contenders together need for one pass over the inputs.
  double seconds = 0;
};

// Keeps the inputs that everyone solves, as many as fit the time. This is also the warm-up.
Course planCourse(const Puzzle& puzzle, std::vector<NativePeer>& peers, const Options& options) {
  Course course;
  Notes notes;
  for (Input& input : gatherInputs(puzzle, options)) {
    const double start = cpuSeconds();
    if (course.seconds * kFewestTurns > options.seconds) {
      notes["no time natively"].push_back(input.name);
    } else if (everyoneSolves(puzzle, input, peers, notes)) {
      course.seconds += cpuSeconds() - start;
      course.inputs.push_back(std::move(input));
    }
  }
  for (const auto& [remark, names] : notes) {
    std::cerr << remark << " on " << names.size() << " (" << names.front() << ")\n";
  }
  if (course.inputs.empty()) throw std::runtime_error("no input is left to time natively");
  return course;
}

void race(const Options& options) {
  const Puzzle& puzzle = chosenPuzzle(options);
  std::vector<NativePeer> peers(options.peers.begin(), options.peers.end());
  const Course course = planCourse(puzzle, peers, options);
  const double turns = std::clamp(options.seconds / course.seconds, kFewestTurns, kMostTurns);

  const auto enter = [&](const std::string& name, auto solveOne) {
    const auto rotate = [&course, solveOne](benchmark::State& state) {
      while (state.KeepRunningBatch(std::ssize(course.inputs))) {
        for (const Input& input : course.inputs) benchmark::DoNotOptimize(solveOne(input));
      }
    };
    benchmark::RegisterBenchmark(name, rotate)
        ->Unit(benchmark::kMicrosecond)
        ->MinTime(options.seconds / turns / static_cast<double>(peers.size() + 1))
        ->Repetitions(static_cast<int>(turns))
        ->ReportAggregatesOnly();
  };
  enter("ours", [&](const Input& input) { return solve(puzzle, input.bytes, ""); });
  for (NativePeer& peer : peers) {
    enter(peer.name(),
          [&](const Input& input) { return peer.solve(puzzle.year, puzzle.day, input.clean); });
  }
  benchmark::RunSpecifiedBenchmarks();
}

void listPuzzles() {
  for (const Puzzle* puzzle : catalogue()) std::cout << puzzle->year << ' ' << puzzle->day << '\n';
  throw CLI::Success();
}

int run(std::vector<char*> args) {
  // Google Benchmark takes its own flags out of the list, and has no other way to set this one.
  std::string interleave = "--benchmark_enable_random_interleaving=true";
  args.insert(args.begin() + 1, interleave.data());
  int count = static_cast<int>(args.size());
  benchmark::Initialize(&count, args.data());

  Options options;
  CLI::App app("Times parse and both parts of one puzzle. Also takes --benchmark_* flags.");
  app.add_flag_callback("--list", listPuzzles, "List the puzzles")->trigger_on_parse();
  app.add_option("year", options.year)->required();
  app.add_option("day", options.day)->required();
  app.add_option("--inputs", options.inputs, "Use DIR/YEAR/DD/*.txt in place of samples");
  app.add_option("--peer", options.peers, "A library that exports peer_solve");
  app.add_option("--seconds", options.seconds, "Time to spend")->check(CLI::PositiveNumber);
  app.add_option("--scale", options.scale, "Size of the samples")->check(CLI::PositiveNumber);
  app.add_option("--samples", options.samples, "Number of samples");
  CLI11_PARSE(app, count, args.data());
  race(options);
  return 0;
}

}  // namespace
}  // namespace puzzlescope

int main(int argc, char** argv) {
  try {
    return puzzlescope::run({argv, argv + argc});
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
