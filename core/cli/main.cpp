#include <CLI/CLI.hpp>
#include <iostream>

#include "cli/request.hpp"
#include "puzzle/sample.hpp"

namespace puzzlescope::cli {
namespace {

constexpr int kBadInput = 1;
constexpr int kBadUsage = 2;

constexpr const char* kExamples = R"(Examples:
  puzzlescope solve input.txt
  aocd 16 2024 | puzzlescope solve
  puzzlescope solve 2024 16 maze.txt --set turn=10
  puzzlescope check input.txt --part 2 --answer 1234
  puzzlescope sample 2024 12 --seed 7 | puzzlescope explain)";

using Command = int (*)(const Request&);

class CommandLine {
 public:
  CommandLine() {
    app_.require_subcommand(1);
    app_.footer(kExamples);
    app_.get_formatter()->enable_footer_formatting(false);
    app_.set_version_flag("--version", "puzzlescope " PUZZLESCOPE_VERSION);

    CLI::App& solve =
        addReader("solve", "Print the answers, one line a part, or a table for several files",
                  runSolve, "[YEAR DAY] [FILE|FOLDER|-]...");
    solve.add_option("--part", request_.part, "Solve this part only")->check(CLI::Range(1, 2));
    solve.add_flag("--json", request_.json, "Print JSON");

    add("detect", "List the puzzles that an input fits, best first", runDetect)
        .add_option("FILE", request_.operands, "The input; standard input if absent or -")
        ->expected(0, 1);

    addReader("explain", "Print the method and the working as tables", runExplain)
        .add_flag("--json", request_.json, "Print JSON");

    CLI::App& check =
        addReader("check", "Judge your answer without showing the right one, and name likely slips",
                  runCheck);
    check.add_option("--part", request_.part, "The part that you answered")
        ->required()
        ->check(CLI::Range(1, 2));
    check.add_option("--answer", request_.answer, "Your answer")->required();

    CLI::App& sample = add("sample", "Print a generated input", runSample);
    sample.add_option("YEAR", request_.year)->required();
    sample.add_option("DAY", request_.day)->required()->transform([](const std::string& day) {
      return day.substr(day.starts_with('0') ? 1 : 0);
    });
    sample.add_option("--seed", request_.seed, "The same seed gives the same input")
        ->capture_default_str();
    sample
        .add_option("--scale", request_.scale, "1 is like a real input; 10 is ten times the work")
        ->check(CLI::Range(1, kMaxScale))
        ->capture_default_str();

    add("list", "List the puzzles, with their settings and defaults", runList);
  }

  int run(int argc, char** argv) {
    try {
      app_.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
      return app_.exit(error) == 0 ? 0 : kBadUsage;
    }
    return command_(request_);
  }

 private:
  CLI::App& add(const char* name, const char* description, Command command) {
    return *app_.add_subcommand(name, description)->footer("")->callback([this, command] {
      command_ = command;
    });
  }

  CLI::App& addReader(const char* name, const char* description, Command command,
                      const std::string& operands = "[YEAR DAY] [FILE|-]") {
    CLI::App& reader = add(name, description, command);
    reader.usage(std::string("Usage: puzzlescope ") + name + " " + operands + " [OPTIONS]");
    reader.add_option(
        "INPUT", request_.operands,
        "Without YEAR DAY the puzzle is detected; without FILE, standard input is read");
    reader.add_option("--set", request_.settings, "Change a setting (see list); may be repeated")
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false);
    return reader;
  }

  CLI::App app_{"Answers and working for Advent of Code inputs.", "puzzlescope"};
  Request request_;
  Command command_ = nullptr;
};

}  // namespace
}  // namespace puzzlescope::cli

int main(int argc, char** argv) {
  using namespace puzzlescope::cli;
  try {
    const int status = CommandLine().run(argc, argv);
    if (std::cout.flush()) return status;
    std::cerr << "the output could not be written\n";
  } catch (const std::bad_alloc&) {
    std::cerr << "there is not enough memory for this input\n";
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
  }
  return kBadInput;
}
