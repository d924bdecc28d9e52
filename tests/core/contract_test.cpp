// What every puzzle in the catalogue promises.

#include "puzzle/catalogue.hpp"
#include "puzzle/detect.hpp"
#include "support/solving.hpp"

namespace puzzlescope {
namespace {

std::string withEach(std::string_view text, char from, std::string_view to) {
  std::string changed;
  for (const char c : text) changed += c == from ? to : std::string_view(&c, 1);
  return changed;
}

std::string asUtf16(std::string_view text) {
  std::string bytes = "\xFF\xFE";
  for (const char c : text) bytes += {c, '\0'};
  return bytes;
}

class Contract : public testing::TestWithParam<const Puzzle*> {
 protected:
  const Puzzle& puzzle = *GetParam();
  const Subject subject{puzzle.year, puzzle.day};
};

TEST_P(Contract, SampleHasAnswersAndAStory) {
  const std::string sample = subject.sample(1);
  EXPECT_EQ(sample, subject.sample(1));
  EXPECT_NE(sample + sample, subject.sample(2) + subject.sample(3));
  for (const std::string& answer : subject.solve(sample)) {
    EXPECT_TRUE(answer != "none" && answer != "undecided") << answer;
  }
  EXPECT_TRUE(subject.tellsStory(sample));
}

TEST_P(Contract, SamplesAreDetected) {
  for (int seed = 1; seed <= 3; ++seed) {
    const Detection detection = detect(PreparedText(subject.sample(seed)), "");
    ASSERT_FALSE(detection.candidates.empty()) << detection.cause.message;
    const bool second = !detection.sure && detection.candidates[1].puzzle == &puzzle;
    EXPECT_TRUE(detection.candidates[0].puzzle == &puzzle || second)
        << "taken for " << nameOf(*detection.candidates[0].puzzle);
  }
}

TEST_P(Contract, LargestSampleIsWithinTheLimit) {
  EXPECT_LE(subject.sample(1, 100).size(), kMaxInputBytes);
}

TEST_P(Contract, TrickyCasesHaveStories) {
  EXPECT_GE(puzzle.about.trickyCases.size(), 2U);
  for (const TrickyCase& tricky : puzzle.about.trickyCases) {
    ASSERT_EQ(subject.error(tricky.text, tricky.settings), "") << tricky.name;
    EXPECT_TRUE(subject.tellsStory(tricky.text, tricky.settings)) << tricky.name;
  }
}

TEST_P(Contract, ReadsAnInputHoweverItWasSaved) {
  const TrickyCase& tricky = *puzzle.about.trickyCases.begin();
  const std::string text = tricky.text;
  const Answers clean = subject.solve(text, tricky.settings);
  for (const std::string& variant :
       {withEach(text, '\n', "\r\n"), withEach(text, '\n', "\r"), withEach(text, '\n', "  \n"),
        withEach(text, ' ', "\u00A0"), "\uFEFF" + text, asUtf16(withEach(text, '\n', "\r\n")),
        text.substr(0, text.size() - 1), "\n\n" + text + "\n\n", "```text\n" + text + "```\n",
        "    " + withEach(text, '\n', "\n    ")}) {
    EXPECT_EQ(subject.solve(variant, tricky.settings), clean) << variant;
  }
}

TEST_P(Contract, RefusesWhatIsNoInput) {
  EXPECT_EQ(subject.error(" \n"), "1:1: the input is empty");
  EXPECT_TRUE(
      subject.error("<!DOCTYPE html>\n<p>mul(2,3)</p>\n").starts_with("1:1: this is a web"));
}

TEST_P(Contract, CutOffInputsAreSolvedOrLocated) {
  const TrickyCase& tricky = *puzzle.about.trickyCases.begin();
  const std::string_view text = tricky.text;
  for (std::size_t size = 1; size < text.size(); size += text.size() / 8 + 1) {
    EXPECT_FALSE(subject.error(text.substr(0, size), tricky.settings).starts_with("0:"));
  }
}

TEST_P(Contract, SettingsHaveTheirDefaultsInRange) {
  for (const Setting* setting : puzzle.about.settings) {
    EXPECT_TRUE(setting->min <= setting->fallback && setting->fallback <= setting->max)
        << setting->key;
  }
}

INSTANTIATE_TEST_SUITE_P(Catalogue, Contract,
                         testing::ValuesIn(catalogue().begin(), catalogue().end()),
                         [](const auto& info) {
                           return format("Y{}Day{2}", info.param->year, info.param->day);
                         });

}  // namespace
}  // namespace puzzlescope
