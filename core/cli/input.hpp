#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "cli/request.hpp"
#include "puzzle/detect.hpp"

namespace puzzlescope::cli {

/// Why the command stops with status 1, ready to print.
struct Refusal : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// What the operands and options ask for.
struct Target {
  explicit Target(const Request& request);

  /// Null when it is to be detected.
  const Puzzle* puzzle = nullptr;
  /// With folders listed out. "-" is standard input.
  std::vector<std::string> paths;
  /// Whether several files or a folder were named.
  bool isBatch = false;
  std::string settings;
};

/// One file's bytes.
class Input {
 public:
  explicit Input(const std::string& path);
  /// For a command that takes one file.
  explicit Input(const Target& target);

  /// Runs `work`, turning an InputError into a Refusal that names this file.
  template <class Work>
  auto reading(Work work) const {
    try {
      return work();
    } catch (const InputError& error) {
      refuse(error);
    }
  }

  /// Has at least one candidate.
  Detection detectPuzzle() const;
  /// The puzzle named, or else the one detected, which a lone input says on standard error.
  const Puzzle& choosePuzzle(const Target& target) const;

  std::string name;
  std::string bytes;

 private:
  [[noreturn]] void refuse(const InputError& error) const;
};

/// "YEAR DAY  Title"
std::string listingOf(const Puzzle& puzzle);

}  // namespace puzzlescope::cli
