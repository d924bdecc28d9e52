// The module's functions that take an input and keep nothing. puzzlescope.d.mts describes them.

#include <emscripten/bind.h>
#include <emscripten/em_js.h>

#include "puzzle/catalogue.hpp"
#include "puzzle/check.hpp"
#include "puzzle/detect.hpp"
#include "puzzle/sample.hpp"
#include "text/decode.hpp"
#include "text/strings.hpp"
#include "values.hpp"

namespace puzzlescope::wasm {
namespace {

val& progressListener() {
  static val listener;
  return listener;
}

void onProgress(val listener) { progressListener() = std::move(listener); }

void reportProgress(double fraction, std::string_view part1) {
  if (!progressListener().isUndefined()) progressListener()(fraction, toText(part1));
}

val describeSetting(const Setting* setting) {
  const bool isText = setting->fallbackText != nullptr;
  return Object()
      .text("key", setting->key)
      .text("label", setting->label)
      .text("group", setting->group)
      .text("kind", isText ? "text" : "number")
      .text("fallback", isText ? setting->fallbackText : format("{}", setting->fallback))
      .text("min", format("{}", setting->min))
      .text("max", format("{}", setting->max))
      .field("words", toArray(split(setting->words, ','), toText));
}

Object dateOf(const Puzzle& puzzle) {
  return Object().number("year", puzzle.year).number("day", puzzle.day);
}

val listCatalogue() {
  return toArray(catalogue(), [](const Puzzle* puzzle) -> val {
    return dateOf(*puzzle)
        .text("title", puzzle->about.title)
        .text("summary", puzzle->about.summary)
        .number("parts", puzzle->about.parts)
        .field("settings", toArray(puzzle->about.settings, describeSetting));
  });
}

// Built by one call into JavaScript: setting the fields one by one would take longer than the
// quickest puzzles do.
// clang-format off
EM_JS(emscripten::EM_VAL, makeSolution, (const char* part1, const char* part2, const char* reason1,
                                         const char* reason2, const char* guessed), {
  return Emval.toHandle({
    "part1": UTF8ToString(part1), "part2": UTF8ToString(part2), "reason1": UTF8ToString(reason1),
    "reason2": UTF8ToString(reason2), "guessed": UTF8ToString(guessed), "error": undefined});
})
// clang-format on
EM_JS_DEPS(solving, "$Emval,$UTF8ToString");

val solveBytes(int year, int day, const std::string& bytes, const std::string& settings) {
  try {
    const Solved solved(findPuzzle(year, day), bytes, settings, {.listener = reportProgress});
    const auto& [first, second] = solved.job.parts;
    const auto reason = [](const Outcome& outcome) {
      return outcome.isAnswer() ? std::string() : unmarked(outcome.text);
    };
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): each views a whole string
    return val::take_ownership(makeSolution(first.shown().data(), second.shown().data(),
                                            reason(first).c_str(), reason(second).c_str(),
                                            solved.job.settings.guessed().c_str()));
  } catch (const InputError& error) {
    val solution = val::take_ownership(makeSolution("", "", "", "", ""));
    const val fault = Object()
                          .number("line", error.line)
                          .number("column", error.column)
                          .text("message", error.message);
    solution.set(val("error"), fault);
    return solution;
  }
}

val detectBytes(const std::string& bytes, const std::string& fileName) {
  Detection detection;
  try {
    detection = detect(PreparedText(bytes), fileName);
  } catch (const InputError& error) {
    detection.cause.message = error.message;
  }
  val nearest;
  if (detection.nearest != nullptr) nearest = dateOf(*detection.nearest);
  InputError& cause = detection.cause;
  if (cause.line > 1 || cause.column > 1) {
    append(cause.message, " (line {}, column {})", cause.line, cause.column);
  }
  return Object()
      .field("candidates",
             toArray(detection.candidates,
                     [](const Candidate& candidate) { return dateOf(*candidate.puzzle); }))
      .flag("sure", detection.sure)
      .field("nearest", nearest)
      .text("message", detection.candidates.empty() ? cause.message : "");
}

std::string decodeBytes(const std::string& bytes) { return decode(bytes); }

std::string sample(int year, int day, double seed, int scale) {
  return makeSample(findPuzzle(year, day), static_cast<std::uint32_t>(seed), scale);
}

val trickyCases(int year, int day) {
  return toArray(findPuzzle(year, day).about.trickyCases, [](const TrickyCase& tricky) -> val {
    return Object()
        .text("name", tricky.name)
        .text("catches", tricky.catches)
        .text("text", tricky.text)
        .text("settings", tricky.settings);
  });
}

val checkAnswer(int year, int day, const std::string& bytes, const std::string& settings, int part,
                const std::string& answer) {
  Verdict verdict;
  try {
    verdict = check(Solved(findPuzzle(year, day), bytes, settings), part, answer);
  } catch (const InputError& error) {
    verdict = {"unknown", format("The input has no answer to compare with: {}.", error.message)};
  }
  return Object()
      .text("kind", verdict.kind)
      .text("message", unmarked(verdict.message))
      .field("leads", toArray(verdict.leads, [](const Slip& slip) -> val {
               return Object()
                   .text("text", slip.description)
                   .number("table", slip.table)
                   .number("row", slip.row)
                   .number("chapter", slip.chapter)
                   .number("step", slip.step);
             }));
}

}  // namespace

EMSCRIPTEN_BINDINGS(solving) {
  emscripten::constant("maxInputBytes", static_cast<int>(kMaxInputBytes));
  emscripten::function("catalogue", listCatalogue);
  emscripten::function("solve", solveBytes);
  emscripten::function("onProgress", onProgress);
  emscripten::function("detect", detectBytes);
  emscripten::function("decode", decodeBytes);
  emscripten::function("sample", sample);
  emscripten::function("trickyCases", trickyCases);
  emscripten::function("check", checkAnswer);
}

}  // namespace puzzlescope::wasm
