#include <iostream>

#include "cli/input.hpp"
#include "puzzle/catalogue.hpp"
#include "puzzle/sample.hpp"

namespace puzzlescope::cli {

int runDetect(const Request& request) {
  const Detection detection = Input(Target(request)).detectPuzzle();
  for (const Candidate& candidate : detection.candidates) {
    std::cout << listingOf(*candidate.puzzle) << '\n';
  }
  if (!detection.sure) std::cerr << "The text alone cannot tell which of these it is.\n";
  return 0;
}

int runSample(const Request& request) {
  std::cout << makeSample(findPuzzle(request.year, request.day), request.seed, request.scale);
  return 0;
}

int runList(const Request& /*request*/) {
  for (const Puzzle* puzzle : catalogue()) {
    std::string settings;
    for (const Setting* setting : puzzle->about.settings) {
      append(settings, settings.empty() ? "  ({}=" : " {}=", setting->key);
      const bool isText = setting->fallbackText != nullptr;
      settings += isText ? setting->fallbackText : format("{}", setting->fallback);
    }
    std::cout << listingOf(*puzzle) << settings << (settings.empty() ? "\n" : ")\n");
  }
  return 0;
}

}  // namespace puzzlescope::cli
