#include "puzzle/detect.hpp"

#include <algorithm>

#include "math/lists.hpp"
#include "puzzle/catalogue.hpp"
#include "puzzle/file_name.hpp"

namespace puzzlescope {
namespace {

/// Whether a parser got far enough to have been reading its own puzzle. Several will take almost
/// any short first line.
bool isNearMiss(std::string_view text, const char* failedAt) {
  constexpr int kLongLine = 100;
  constexpr int kShortLines = 12;
  const std::string_view read(text.data(), failedAt);
  return length(read) >= (read.find('\n') == std::string_view::npos ? kLongLine : kShortLines);
}

void settleByName(Detection& detection, NamedDate date) {
  std::vector<Candidate>& candidates = detection.candidates;
  const auto isNamed = [&](const Candidate& candidate) {
    return candidate.puzzle->day == date.day &&
           (date.year == 0 || candidate.puzzle->year == date.year);
  };
  if (std::ranges::count_if(candidates, isNamed) != 1) return;
  // Only a full date outweighs a text that is sure, and never one that is typical.
  if (detection.sure && (date.year == 0 || candidates[0].fit == Fit::kTypical)) return;
  const auto named = std::ranges::find_if(candidates, isNamed);
  const Candidate chosen = *named;
  candidates.erase(named);
  candidates.insert(candidates.begin(), chosen);
  detection.sure = true;
}

}  // namespace

Detection detect(const PreparedText& text, std::string_view fileName) {
  Detection detection;
  std::vector<Candidate>& candidates = detection.candidates;
  InputError& cause = detection.cause;
  cause.message = "no puzzle takes an input like this";
  cause.at = text.view().data();
  for (const Puzzle* puzzle : catalogue()) {
    try {
      const Fit fit = puzzle->judgeFit(text.view());
      const auto worse = [&](const Candidate& other) { return other.fit < fit; };
      candidates.insert(std::ranges::find_if(candidates, worse), {puzzle, fit});
    } catch (const InputError& error) {
      if (error.at == nullptr || error.at <= cause.at || !isNearMiss(text.view(), error.at))
        continue;
      detection.nearest = puzzle;
      cause.message = format("no puzzle takes this input; the nearest is {}, where it fails: {}",
                             nameOf(*puzzle), error.message);
      cause.at = error.at;
    }
  }
  detection.sure =
      length(candidates) == 1 || (length(candidates) > 1 && candidates[0].fit > candidates[1].fit);
  settleByName(detection, dateInFileName(fileName));
  if (!candidates.empty()) detection.nearest = nullptr;
  text.locate(cause);
  return detection;
}

}  // namespace puzzlescope
