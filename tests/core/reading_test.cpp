// Checking, comparing, sorting and detecting, through a puzzle made for the purpose.

#include "puzzle/check.hpp"
#include "puzzle/file_name.hpp"
#include "reading/compare.hpp"
#include "reading/inspect.hpp"
#include "reading/table_view.hpp"
#include "support/solving.hpp"
#include "text/strings.hpp"

namespace puzzlescope {
namespace adding {

constexpr Setting kExtra{.key = "extra", .label = "Extra", .max = 9};
const About kAbout{.title = "Adding", .summary = "Sum, then count.", .settings = {&kExtra}};

std::vector<std::int64_t> parse(std::string_view text) {
  std::vector<std::int64_t> numbers;
  for (Scanner scanner(text); !scanner.atEnd(); scanner.expect('\n')) {
    numbers.push_back(scanner.integer());
  }
  return numbers;
}

void solve(Job& job) {
  std::int64_t sum = job.settings[kExtra];
  for (const std::int64_t number : parse(job.text)) sum += number;
  job.answer(1, sum);
  job.answer(2, countLines(job.text));
}

class Sum final : public Story {
 public:
  explicit Sum(const Job& job) : numbers_(parse(job.text)) {
    addChapter("Add", 1, length(numbers_));
    addTable("In order", "Number!|Sign", length(numbers_));
    addTable("In any order", "Number!|Sign", length(numbers_), RowOrder::kAny);
    hasGrid = true;
  }
  void draw(Moment at, Scene& scene) override {
    scene.world.fillCells({3, 1}, Paint::kFloor);
    scene.world.setGlyph({at.step, 0}, '@');
    scene.world.disc(centre({at.step, 0}), 0.4F, Paint::kActor).about(0, at.step);
  }
  void fillRow(int /*table*/, int index, Row& row) override {
    row.add(numbers_[index], numbers_[index] < 0 ? "Minus" : "Plus");
  }

 private:
  std::vector<std::int64_t> numbers_;
};

const Puzzle kPuzzle{
    2000,
    1,
    kAbout,
    nullptr,
    solve,
    [](const Job& job) -> std::unique_ptr<Story> { return std::make_unique<Sum>(job); },
    [](const Job&, int, Slips& slips) { slips.add("Signs are dropped.", 122).atRow(0, 1); },
    nullptr};

class Reading : public testing::Test {
 protected:
  const Narration narration{kPuzzle, "100\n-2\n20\n", ""};
  Story& story = narration.story();

  std::string judged(std::string_view answer) const {
    const Verdict verdict = check(narration.solved(), 1, answer);
    return format("{} {}", verdict.kind, verdict.leads.empty() ? "" : verdict.leads[0].description);
  }
};

TEST_F(Reading, ChecksWithoutTelling) {
  EXPECT_EQ(judged(" +0118\n"), "right ");
  EXPECT_EQ(judged("1,000"), "high ");
  EXPECT_EQ(judged("-500"), "low ");
  EXPECT_EQ(judged(std::string(60, '9')), "high ");
  EXPECT_EQ(judged("122"), "high Signs are dropped.");
  EXPECT_EQ(judged("3"), "low It is the other part's answer.");
  EXPECT_TRUE(judged("117").starts_with("low It is off by one"));
  EXPECT_EQ(judged("many"), "invalid ");
  EXPECT_EQ(judged(""), "invalid ");
}

TEST_F(Reading, NoticesAWrap) {
  const Solved solved(kPuzzle, "3000000000\n", "");
  EXPECT_EQ(check(solved, 1, "-1294967296").leads.size(), 1U);
}

TEST_F(Reading, ComparesAColumn) {
  EXPECT_EQ(compareColumn(story, 0, 0, "Number\r\n100\r\n-2\r\n20").kind, "same");
  EXPECT_EQ(compareColumn(story, 0, 0, "[100, -2, 20]").kind, "same");
  EXPECT_EQ(compareColumn(story, 0, 0, "100\n20\n-2").row, 1);
  EXPECT_EQ(compareColumn(story, 0, 0, "100\n-2").row, 2);
  EXPECT_EQ(compareColumn(story, 0, 0, "100\n-2\n20\n7").kind, "different");
  EXPECT_EQ(compareColumn(story, 1, 0, "100\n20\n-2").kind, "same");
  EXPECT_EQ(compareColumn(story, 1, 0, "100\n100\n-2").row, 2);
  EXPECT_EQ(compareColumn(story, 0, 0, "some\nwords").kind, "invalid");
  EXPECT_EQ(compareColumn(story, 0, 5, "1").kind, "invalid");
}

TEST_F(Reading, ComparesAGrid) {
  EXPECT_EQ(compareGrid(narration, 1, "  .@.\r\n").kind, "same");
  EXPECT_EQ(compareGrid(narration, 1, "..@").place.value_or(Place{}).x, 1.5F);
  EXPECT_EQ(compareGrid(narration, 1, ".@").kind, "invalid");
}

TEST_F(Reading, SortsAndFilters) {
  const TableView sorted(story, {.table = 0, .sortColumn = 0});
  EXPECT_EQ((std::array{sorted.rowAt(0), sorted.rowAt(1), sorted.rowAt(2)}), (std::array{1, 2, 0}));
  const TableView filtered(story, {.table = 0, .filter = "pLUS"});
  EXPECT_EQ(filtered.size(), 2);
  EXPECT_EQ(filtered.positionOf(2), 1);
  EXPECT_EQ(filtered.positionOf(1), -1);
}

TEST_F(Reading, InspectsAMarkThroughItsRow) {
  EXPECT_EQ(inspect(narration, 1, {1.5, 0.5}).text, "1,0\nNumber: \001-2\002\nSign: Minus");
  EXPECT_EQ(inspect(narration, 1, {2.5, 0.5}).row, -1);
}

TEST(Settings, AreCheckedByKeyAndRange) {
  EXPECT_EQ(puzzlescope::solve(kPuzzle, "1", "extra=1  extra=5 ").parts[0].text, "6");
  for (const char* bad : {"extra=10", "extra=x", "extra=", "extra", "other=1"}) {
    EXPECT_THROW(puzzlescope::solve(kPuzzle, "1", bad), InputError) << bad;
  }
}

TEST(FileName, GivesTheDate) {
  const auto read = [](std::string_view path) {
    const NamedDate date = dateInFileName(path);
    return format("{}/{}", date.year, date.day);
  };
  EXPECT_EQ(read("2024_16_input.txt"), "2024/16");
  EXPECT_EQ(read("input/2024/day16.txt"), "2024/16");
  EXPECT_EQ(read("disk/3/aoc2015/04/part2.txt"), "2015/4");
  EXPECT_EQ(read("Day 9 (2).txt"), "0/9");
  EXPECT_EQ(read("y2015\\d04.in"), "2015/4");
  EXPECT_EQ(read("input11.txt"), "0/11");
  EXPECT_EQ(read("test1.txt"), "0/0");
}

}  // namespace adding
}  // namespace puzzlescope
