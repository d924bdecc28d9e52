#include <fstream>
#include <sstream>

#include "puzzle/catalogue.hpp"
#include "support/solving.hpp"
#include "text/strings.hpp"

namespace puzzlescope {
namespace {

std::string readFile(const std::string& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return bytes.str();
}

/// `line` is a row of cases/answers.tsv, in which "-" is a part that is not judged.
void checkCase(const Subject& subject, std::string_view line) {
  SCOPED_TRACE(line);
  const std::vector<std::string_view> fields = split(line, '\t');
  const std::string text = readFile(format("cases/{}", fields[2]));
  const Answers found = subject.solve(text, fields[3]);
  for (const int part : {0, 1}) {
    if (fields[4 + part] != "-") EXPECT_EQ(found[part], fields[4 + part]);
  }
  EXPECT_TRUE(subject.tellsStory(text, fields[3]));
}

TEST(EdgeCasesOfY2015AndY2024, GiveTheirAnswers) {
  const std::string table = readFile("cases/answers.tsv");
  ASSERT_FALSE(table.empty());
  for (const Puzzle* puzzle : catalogue()) {
    for (const std::string_view line : split(table, '\n')) {
      if (!line.starts_with(format("{}\t{}\t", puzzle->year, puzzle->day))) continue;
      checkCase({puzzle->year, puzzle->day}, line);
    }
  }
}

}  // namespace
}  // namespace puzzlescope
