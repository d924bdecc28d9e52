#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace puzzlescope::cli {

/// The command line, parsed.
struct Request {
  /// [YEAR DAY] [FILE...]
  std::vector<std::string> operands;
  /// KEY=VALUE pairs.
  std::vector<std::string> settings;
  /// 0 for both.
  int part = 0;
  bool json = false;
  std::string answer;
  int year = 0;
  int day = 0;
  std::uint32_t seed = 1;
  int scale = 1;
};

// Each gives the exit status, or throws Refusal.
int runSolve(const Request& request);
int runDetect(const Request& request);
int runExplain(const Request& request);
int runCheck(const Request& request);
int runSample(const Request& request);
int runList(const Request& request);

}  // namespace puzzlescope::cli
