#include "support/solving.hpp"

#include "puzzle/catalogue.hpp"
#include "puzzle/check.hpp"
#include "puzzle/sample.hpp"
#include "support/story_contract.hpp"

namespace puzzlescope {

Answers Subject::solve(std::string_view text, std::string_view settings) const {
  const Solution solution = puzzlescope::solve(findPuzzle(year, day), text, settings);
  return answers(solution.parts[0].shown(), solution.parts[1].shown());
}

std::string Subject::error(std::string_view text, std::string_view settings) const {
  try {
    solve(text, settings);
    return "";
  } catch (const InputError& error) {
    // What other puzzle a text resembles depends on the rest of the catalogue.
    return format("{}:{}: {}", error.line, error.column,
                  error.message.substr(0, std::min(error.message.find("; this looks like"),
                                                   error.message.find("; the input may have"))));
  }
}

std::string Subject::sample(int seed, int scale) const {
  return makeSample(findPuzzle(year, day), seed, scale);
}

testing::AssertionResult Subject::blames(std::string_view text, int part,
                                         std::string_view wrongAnswer, std::string_view words,
                                         std::string_view settings) const {
  const Narration narration(findPuzzle(year, day), text, settings);
  const Verdict verdict = check(narration.solved(), part, wrongAnswer);
  for (const Slip& lead : verdict.leads) {
    if (std::string_view(lead.description).find(words) == std::string_view::npos) continue;
    if ((lead.row >= 0 || lead.step >= 0) && pointsIntoStory(lead, narration.story())) {
      return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << "the slip points at no row or step of the story";
  }
  Slips slips;
  narration.solved().puzzle.findSlips(narration.solved().job, part, slips);
  testing::AssertionResult failure = testing::AssertionFailure();
  failure << verdict.message << " The slips give:";
  for (const Slip& slip : slips.all()) failure << "\n" << slip.answer << ": " << slip.description;
  return failure;
}

testing::AssertionResult Subject::tellsStory(std::string_view text,
                                             std::string_view settings) const {
  const std::string breach = breachOfContract(findPuzzle(year, day), text, settings);
  return breach.empty() ? testing::AssertionSuccess() : testing::AssertionFailure() << breach;
}

std::string randomGrid(Random& random, Extent extent, std::string_view choices) {
  std::string text;
  for (int index = 0; index < extent.area(); ++index) {
    text += random.pick(choices);
    if ((index + 1) % extent.width == 0) text += '\n';
  }
  return text;
}

}  // namespace puzzlescope
