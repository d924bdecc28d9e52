#include "puzzle/job.hpp"

namespace puzzlescope {

std::string_view Outcome::shown() const {
  if (kind == kNone) return "none";
  if (kind == kUndecided) return "undecided";
  return text;
}

void Job::progress(double fraction) const {
  if (listener != nullptr) listener(fraction, parts[0].shown());
}

void Job::overBudget(int part) {
  undecided(part, "The search used up its work budget before it could finish.");
}

std::string& Job::report(int part, Outcome::Kind kind) {
  Outcome& outcome = parts[part - 1];
  outcome.kind = kind;
  outcome.text.clear();
  return outcome.text;
}

}  // namespace puzzlescope
