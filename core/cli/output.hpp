#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

namespace puzzlescope::cli {

using Json = nlohmann::ordered_json;
using Lines = std::vector<std::vector<std::string>>;

void printJson(const Json& json);

/// Prints cells in aligned columns: to the right where `numeric` says so.
void printAligned(const Lines& lines, const std::vector<bool>& numeric);

/// Tells standard error of settings that were guessed, if any.
void noteGuesses(const std::string& guessed);

}  // namespace puzzlescope::cli
