// Fuzzes the whole catalogue. A case is a line "YEAR DAY [KEY=VALUE]..." and then the input.
// With PUZZLESCOPE_SEEDS naming a folder, it only writes each puzzle's tricky cases there.

#include <cstdlib>
#include <fstream>
#include <iostream>

#include "puzzle/catalogue.hpp"
#include "puzzle/check.hpp"
#include "puzzle/detect.hpp"
#include "puzzle/sample.hpp"
#include "reading/compare.hpp"
#include "support/story_contract.hpp"

namespace puzzlescope {
namespace {

std::string headerOf(const Puzzle& puzzle) { return format("{} {2} ", puzzle.year, puzzle.day); }

void writeSeeds(const char* folder) {
  constexpr std::size_t kLongestSeed = 1500;
  int count = 0;
  for (const Puzzle* puzzle : catalogue()) {
    std::string defaults;
    for (const Setting* setting : puzzle->about.settings) {
      if (setting->fallbackText == nullptr)
        append(defaults, "{}={} ", setting->key, setting->fallback);
    }
    const auto write = [&](const std::string& settings, std::string_view text) {
      std::ofstream(format("{}/seed-{}", folder, count++)) << headerOf(*puzzle) << settings << '\n'
                                                           << text;
    };
    for (const TrickyCase& tricky : puzzle->about.trickyCases) {
      write(tricky.settings, tricky.text);
      write(defaults + tricky.settings, tricky.text);
    }
    const std::string sample = makeSample(*puzzle, 1, 1);
    write("", sample.substr(0, std::min(sample.rfind('\n', kLongestSeed), kLongestSeed)));
  }
}

void exercise(const Puzzle& puzzle, std::string_view settings, std::string_view text) {
  try {
    puzzle.judgeFit(PreparedText(text).view());
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): solving may still accept it
  }
  try {
    const std::string breach = breachOfContract(puzzle, text, settings);
    if (breach.empty()) return;
    std::cerr << nameOf(puzzle) << ", " << breach << '\n';
    std::abort();
  } catch (const InputError& error) {
    if (error.message.empty()) std::abort();
  }
}

/// The readers of a user's own text, against a small story.
void exerciseReaders(std::string_view header, std::string_view text) {
  const Puzzle& puzzle = *catalogue().back();
  const TrickyCase& tricky = *puzzle.about.trickyCases.begin();
  const Narration narration(puzzle, tricky.text, tricky.settings);
  check(narration.solved(), 1, text);
  compareColumn(narration.story(), 0, static_cast<int>(header.size() % 4), text);
  try {
    detect(PreparedText(text), header);
  } catch (const InputError& error) {
    if (error.line < 1) std::abort();
  }
}

}  // namespace
}  // namespace puzzlescope

// NOLINTBEGIN(readability-identifier-naming): libFuzzer names these
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  const char* const folder = std::getenv("PUZZLESCOPE_SEEDS");
  if (folder == nullptr) return 0;
  puzzlescope::writeSeeds(folder);
  std::exit(0);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace puzzlescope;
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  const std::string_view header = bytes.substr(0, bytes.find('\n'));
  const std::string_view text = bytes.substr(std::min(header.size() + 1, size));
  for (const Puzzle* puzzle : catalogue()) {
    const std::string start = headerOf(*puzzle);
    if (!header.starts_with(start)) continue;
    exercise(*puzzle, header.substr(start.size()), text);
    return 0;
  }
  exerciseReaders(header, text);
  return 0;
}
// NOLINTEND(readability-identifier-naming)
