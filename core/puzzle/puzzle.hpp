#pragma once

#include <initializer_list>
#include <memory>
#include <string_view>

#include "puzzle/settings.hpp"

namespace puzzlescope {

class Job;
class Sample;
class Slips;
class Story;

/// How well a text that a puzzle can parse suits it. Detection is sure of a puzzle that is the
/// only one to parse the text, or the only one at the best level, that being kLikely or above.
enum class Fit {
  /// Legal, but so would be much else: a lone word, a column of numbers, an empty grid.
  kPossible,
  /// It has this puzzle's telltale features, as an example or a hand-made case would.
  kLikely,
  /// It has the shape and size of a real input, or wording that no other puzzle has.
  kTypical,
};

struct TrickyCase {
  const char* name;
  /// What it catches, as a sentence.
  const char* catches;
  const char* text;
  const char* settings = "";
};

/// What a puzzle's about.cpp declares.
struct About {
  const char* title;
  /// In our own words.
  const char* summary;
  int parts = 2;
  std::initializer_list<const Setting*> settings = {};
  std::initializer_list<TrickyCase> trickyCases;
};

/// The build makes one of these from each folder under core/puzzles, out of `kAbout` and the
/// functions of these names in the folder's namespace.
struct Puzzle {
  int year;
  int day;
  const About& about;
  /// Parses without solving. Throws InputError for a text that is not this puzzle's.
  Fit (*judgeFit)(std::string_view text);
  /// The only one that refuses input: those below get a job that it has accepted, and never throw.
  void (*solve)(Job& job);
  /// The story may keep references into the job.
  std::unique_ptr<Story> (*tellStory)(const Job& job);
  /// Asked only about a part that has an answer.
  void (*findSlips)(const Job& job, int part, Slips& slips);
  void (*writeSample)(Sample& sample);
};

}  // namespace puzzlescope
