# Finds the puzzles' folders and generates the catalogue from their names. Self-registering
# globals would be dropped from a static library.
#
# Sets PUZZLE_FOLDERS, PUZZLE_IDS (such as 2024/16) and CATALOGUE_SOURCE.

file(GLOB about_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/core/puzzles/*/day*/about.cpp)
string(REPLACE "," ";" only "${PUZZLESCOPE_ONLY}")
foreach(about IN LISTS about_files)
  cmake_path(GET about PARENT_PATH folder)
  string(REGEX MATCH "([0-9]+)/day([0-9]+)[^/]*$" _ ${folder})
  set(year ${CMAKE_MATCH_1})
  set(day ${CMAKE_MATCH_2})
  math(EXPR day_number "1${day} - 100")
  if(only AND NOT "${year}/${day}" IN_LIST only AND NOT "${year}/${day_number}" IN_LIST only)
    continue()
  endif()
  list(APPEND PUZZLE_FOLDERS ${folder})
  list(APPEND PUZZLE_IDS ${year}/${day})
  string(APPEND definitions "
namespace y${year}::day${day} {
extern const About kAbout;
Fit judgeFit(std::string_view text);
void solve(Job& job);
std::unique_ptr<Story> tellStory(const Job& job);
void findSlips(const Job& job, int part, Slips& slips);
void writeSample(Sample& sample);
constexpr Puzzle kPuzzle{${year}, ${day_number}, kAbout, judgeFit, solve, tellStory, findSlips, writeSample};
}
")
  string(APPEND addresses "&y${year}::day${day}::kPuzzle, ")
endforeach()

set(CATALOGUE_SOURCE ${PROJECT_BINARY_DIR}/generated/catalogue.cpp)
file(CONFIGURE OUTPUT ${CATALOGUE_SOURCE} @ONLY CONTENT [[
#include "puzzle/catalogue.hpp"

#include <array>

namespace puzzlescope {
@definitions@
std::span<const Puzzle* const> catalogue() {
  static constexpr std::array kPuzzles{@addresses@};
  return kPuzzles;
}

}  // namespace puzzlescope
]])
