#include "puzzle/slips.hpp"

#include "puzzle/job.hpp"
#include "solver.hpp"

namespace puzzlescope::y2015::day25 {

void findSlips(const Job& job, int /*part*/, Slips& slips) {
  const Entry entry = parse(job.text);
  const Generator generator(job.settings);
  const auto add = [&](const char* description, std::int64_t steps) {
    slips.add(description, generator.codeAfter(steps)).atStep(kLeapChapter, 0);
  };
  add("Row and column are swapped. Each diagonal starts in column 1 and climbs to row 1.",
      Entry{entry.column, entry.row}.codesBefore());
  add("There is one multiplication too many. Code number n takes n - 1 of them.",
      entry.codesBefore() + 1);
  add("Rows and columns are counted from 0. The first code is at row 1, column 1.",
      Entry{entry.row + 1, entry.column + 1}.codesBefore());
}

}  // namespace puzzlescope::y2015::day25
